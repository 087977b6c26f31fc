/* The C functions of swea-1949. */
#include "check.h"

KEEPER(puri_position)

void test(void) {
    size_t size;
    uint32_t count;
    static const uint16_t heights[] = {9, 5, 5, 2};
    puri_trail found;
    CHECK(puri_trail_scratch_size(1, 4, &size) == PURI_OK);
    OK(puri_trail_longest, heights, 1, 4, 4, 1, SCRATCH(size), &count);
    TOO_LARGE(puri_trail_longest, heights, 1, 4, 4, 101, SCRATCH(size), &count);
    TOO_LARGE(puri_trail_longest, heights, 2, 4, HUGE, 1, SCRATCH(size), &count);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_trail_longest, heights, 1, 4, 4, 1, SHORT(size), &count);
    NO_POINTER(puri_trail_longest, heights, 1, 4, 4, 1, SCRATCH(size), NULL);
    CHECK(count == 4);
    OK(puri_trail_witness, heights, 1, 4, 4, 1, SCRATCH(size), KEEP(puri_position), &found);
    CHECK(kept_count == 4 && KEPT(puri_position)[3].column == 3);
    STOPPED(puri_trail_witness, heights, 1, 4, 4, 0, SCRATCH(size), STOP(puri_position), &found);
    CHECK(found.length == 4 && found.has_cut && found.cut_at.column == 2 && found.cut_to == 4);
}
