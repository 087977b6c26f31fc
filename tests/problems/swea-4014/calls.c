/* The C functions of swea-4014. */
#include "check.h"

KEEPER(puri_line)

void test(void) {
    size_t size;
    uint32_t count;
    static const uint16_t heights[] = {1, 1, 2, 1, 2, 2};
    CHECK(puri_runways_scratch_size(3, &size) == PURI_OK);
    OK(puri_runways_count, heights, 2, 3, 3, 2, SCRATCH(size), &count);
    INVALID(puri_runways_count, heights, 2, 3, 3, 0, SCRATCH(size), &count);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_runways_count, heights, 2, 3, 3, 2, SHORT(size), &count);
    CHECK(count == 3);
    OK(puri_runways_witness, heights, 2, 3, 3, 2, SCRATCH(size), KEEP(puri_line));
    CHECK(KEPT(puri_line)[0].direction == PURI_ACROSS && KEPT(puri_line)[2].index == 2);
    STOPPED(puri_runways_witness, heights, 2, 3, 3, 2, SCRATCH(size), STOP(puri_line));
}
