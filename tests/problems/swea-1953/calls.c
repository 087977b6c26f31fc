/* The C functions of swea-1953. */
#include "check.h"

void test(void) {
    size_t size;
    uint64_t total;
    static const uint8_t types[] = {3, 6, 3, 0, 4, 3}, unknown[] = {1, 8};
    static const uint32_t expected[] = {1, 2, 0, 0, 3, 0};
    uint32_t hours[6];
    CHECK(puri_pipes_scratch_size(2, 3, &size) == PURI_OK);
    OK(puri_pipes_reached, types, 2, 3, 3, 0, 0, 3, SCRATCH(size), &total);
    INVALID(puri_pipes_reached, types, 2, 3, 3, 1, 0, 3, SCRATCH(size), &total);
    INVALID(puri_pipes_reached, types, 2, 3, 3, 0, SIZE_MAX, 3, SCRATCH(size), &total);
    INVALID(puri_pipes_reached, unknown, 1, 2, 2, 0, 0, 3, SCRATCH(size), &total);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_pipes_reached, types, 2, 3, 3, 0, 0, 3, SHORT(size),
          &total);
    CHECK(total == 3);
    OK(puri_pipes_witness, types, 2, 3, 3, 0, 0, 3, SCRATCH(size), hours, 6);
    CHECK(same(hours, expected, sizeof hours));
    NEEDS(6, PURI_ERROR_OUTPUT, puri_pipes_witness, types, 2, 3, 3, 0, 0, 3, SCRATCH(size), hours,
          5);
    TOO_LARGE(puri_pipes_witness, types, HUGE, HUGE, HUGE, 0, 0, 3, SCRATCH(size), hours, 6);
}
