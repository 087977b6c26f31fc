/* The C functions of swea-2383. */
#include "check.h"

void test(void) {
    static const uint8_t map[] = {2, 1, 0, 1, 5};
    uint32_t answer;
    size_t size;
    CHECK(puri_stairs_scratch_size(1, 5, &size) == PURI_OK);
    OK(puri_stairs_least_minutes, map, 1, 5, 5, SCRATCH(size), &answer);
    INVALID(puri_stairs_least_minutes, map, 1, 4, 4, SCRATCH(size), &answer);
    TOO_LARGE(puri_stairs_least_minutes, map, HUGE, HUGE, HUGE, SCRATCH(size), &answer);
    NO_POINTER(puri_stairs_least_minutes, NULL, 1, 5, 5, SCRATCH(size), &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_stairs_least_minutes, map, 1, 5, 5, SHORT(size), &answer);
    CHECK(answer == 6);
    EACH(h, 1000) {
        EACH(w, 1000) { BOUNDS(PURI_STAIRS_SCRATCH_SIZE(h, w), puri_stairs_scratch_size, h, w); }
    }
}
