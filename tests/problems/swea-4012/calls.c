/* The C functions of swea-4012. */
#include "check.h"

void test(void) {
    size_t size;
    uint64_t total;
    static const uint32_t scores[] = {0, 1, 2, 3, 1, 0, 4, 9, 2, 4, 0, 6, 3, 9, 6, 0};
    CHECK(puri_split_scratch_size(42, &size) == PURI_ERROR_TOO_LARGE);
    CHECK(puri_split_scratch_size(4, &size) == PURI_OK);
    OK(puri_split_least_difference, scores, 4, 4, SCRATCH(size), &total);
    INVALID(puri_split_least_difference, scores, 3, 4, SCRATCH(size), &total);
    INVALID(puri_split_least_difference, NULL, 0, 0, SCRATCH(size), &total);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_split_witness, scores, 4, 4, SHORT(size), &total);
    CHECK(total == 2);
    OK(puri_split_witness, scores, 4, 4, SCRATCH(size), &total);
    CHECK(total == 9);
}
