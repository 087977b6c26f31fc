/* The C functions of swea-5653. */
#include "check.h"

void test(void) {
    static const uint8_t one[] = {1}, unknown[] = {11};
    uint32_t answer;
    size_t size;
    CHECK(puri_culture_scratch_size(1, 1, 2, &size) == PURI_OK);
    OK(puri_culture_living, one, 1, 1, 1, 2, SCRATCH(size), &answer);
    INVALID(puri_culture_living, unknown, 1, 1, 1, 2, SCRATCH(size), &answer);
    TOO_LARGE(puri_culture_living, one, 1, 1, 1, SIZE_MAX, SCRATCH(size), &answer);
    NO_POINTER(puri_culture_living, NULL, 1, 1, 1, 2, SCRATCH(size), &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_culture_living, one, 1, 1, 1, 2, SHORT(size), &answer);
    CHECK(answer == 4);
}
