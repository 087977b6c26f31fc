/* The C functions of swea-2117. */
#include "check.h"

void test(void) {
    static const uint8_t map[] = {1, 0, 1, 0, 0, 1}, unknown[] = {2};
    uint32_t answer;
    size_t size;
    CHECK(puri_diamond_scratch_size(1, 6, &size) == PURI_OK);
    OK(puri_diamond_most_houses, map, 1, 6, 6, 3, SCRATCH(size), &answer);
    INVALID(puri_diamond_most_houses, unknown, 1, 1, 1, 3, SCRATCH(size), &answer);
    TOO_LARGE(puri_diamond_most_houses, map, HUGE, HUGE, HUGE, 3, SCRATCH(size), &answer);
    NO_POINTER(puri_diamond_most_houses, NULL, 1, 6, 6, 3, SCRATCH(size), &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_diamond_most_houses, map, 1, 6, 6, 3, SHORT(size),
          &answer);
    CHECK(answer == 2);
    EACH(h, 500) {
        EACH(w, 500) { BOUNDS(PURI_DIAMOND_SCRATCH_SIZE(h, w), puri_diamond_scratch_size, h, w); }
    }
}
