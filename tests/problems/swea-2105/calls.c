/* The C functions of swea-2105. */
#include "check.h"

KEEPER(puri_position)

void test(void) {
    size_t size, best;
    static const uint16_t kinds[] = {9, 1, 9, 2, 9, 3, 9, 4, 9};
    int32_t length;
    CHECK(puri_tour_scratch_size(3, 3, &size, &best) == PURI_OK);
    OK(puri_tour_longest, kinds, 3, 3, 3, SCRATCH(best), &length);
    CHECK(length == 4);
    OK(puri_tour_longest, kinds, 3, 3, 3, SCRATCH(size), &length);
    CHECK(length == 4);
    OK(puri_tour_longest, kinds, 2, 3, 3, SCRATCH(size), &length);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_tour_longest, kinds, 3, 3, 3, SHORT(size), &length);
    CHECK(length == -1);
    OK(puri_tour_witness, kinds, 3, 3, 3, SCRATCH(size), KEEP(puri_position));
    CHECK(kept_count == 4 && KEPT(puri_position)[1].row == 1 && KEPT(puri_position)[1].column == 2);
    STOPPED(puri_tour_witness, kinds, 3, 3, 3, SCRATCH(size), STOP(puri_position));
    NO_POINTER(puri_tour_witness, kinds, 3, 3, 3, SCRATCH(size), NULL, NULL);
}
