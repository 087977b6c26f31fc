/* The C functions of boj-16946. */
#include "check.h"

KEEPER(puri_room)

static int32_t keep_last_size(void *context, const puri_row *row) {
    CHECK(row->index == kept_count);
    return keep(context, &row->sizes[row->width - 1], sizeof(uint32_t));
}

void test(void) {
    size_t size, best;
    static const uint8_t bytes[] = {0, 9, 0, 7, 0, 1, 1}, low[] = {0xFA, 0xFE},
                         high[] = {0xBF, 0x9F};
    static const uint32_t expected[] = {0, 4, 0, 0, 3, 2};
    static const puri_map maps[] = {{bytes, 2, 3, 4, PURI_PACKING_BYTES, PURI_WALL_NONZERO},
                                    {low, 2, 3, 1, PURI_PACKING_LOW_BIT_FIRST, PURI_WALL_NONZERO},
                                    {high, 2, 3, 1, PURI_PACKING_HIGH_BIT_FIRST, PURI_WALL_ZERO}};
    static const puri_map invalid[] = {{bytes, 2, 3, 4, 3, 0},
                                       {bytes, 2, 3, 4, 0, 2},
                                       {bytes, 0, 3, 4, 0, 0},
                                       {bytes, 2, 3, 2, 0, 0}};
    static const puri_map empty = {NULL, 2, 3, 4, 0, 0}, huge = {bytes, 3, 3, HUGE, 0, 0};
    uint32_t sizes[6];
    uint8_t digits[6];

    CHECK(puri_rooms_scratch_size(1000, 1000, &size, &best) == PURI_OK);
    CHECK(size <= PURI_ROOMS_JUDGE_SCRATCH && best <= PURI_ROOMS_JUDGE_BEST_SCRATCH);
    const size_t before = size;
    CHECK(puri_rooms_scratch_size(65536, 1, &size, &best) == PURI_ERROR_TOO_LARGE);
    CHECK(puri_rooms_scratch_size(2, 3, &size, NULL) == PURI_ERROR_NULL && size == before);
    CHECK(puri_rooms_scratch_size(2, 3, &size, &best) == PURI_OK);
    for (size_t i = 0; i < 3; i++) {
        OK(puri_rooms_sizes, &maps[i], SCRATCH(size), sizes, 6);
        CHECK(same(sizes, expected, sizeof sizes));
        OK(puri_rooms_digits, &maps[i], SCRATCH(best), digits, 6);
        CHECK(same(digits, "\0\4\0\0\3\2", 6));
    }
    OK(puri_rooms_rows, maps, SCRATCH(size), keep_last_size, forget());
    CHECK(kept_count == 2 && KEPT(uint32_t)[1] == 2);
    STOPPED(puri_rooms_rows, maps, SCRATCH(size), keep_last_size, (forget(), NULL));
    CHECK(kept_count == 1);
    NEEDS(6, PURI_ERROR_OUTPUT, puri_rooms_sizes, maps, SCRATCH(size), sizes, 5);
    NEEDS(6, PURI_ERROR_OUTPUT, puri_rooms_digits, maps, SCRATCH(size), NULL, 0);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_rooms_sizes, maps, SHORT(size), sizes, 6);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_rooms_digits, maps, NULL, 0, digits, 6);
    for (size_t i = 0; i < 4; i++) {
        INVALID(puri_rooms_digits, &invalid[i], SCRATCH(size), digits, 6);
    }
    TOO_LARGE(puri_rooms_digits, &huge, SCRATCH(size), digits, 6);
    NO_POINTER(puri_rooms_digits, &empty, SCRATCH(size), digits, 6);
    NO_POINTER(puri_rooms_sizes, NULL, SCRATCH(size), sizes, 6);
    NO_POINTER(puri_rooms_sizes, maps, NULL, size, sizes, 6);
    NO_POINTER(puri_rooms_sizes, maps, SCRATCH(size), NULL, 6);
    NO_POINTER(puri_rooms_rows, maps, SCRATCH(size), NULL, NULL);

    CHECK(puri_rooms_witness_scratch_size(2, 3, &size) == PURI_OK);
    OK(puri_rooms_witness, maps, SCRATCH(size), KEEP(puri_room));
    CHECK(kept_count == 2 && KEPT(puri_room)->size == 2 && KEPT(puri_room)->bottom_right.row == 1);
    CHECK(KEPT(puri_room)[1].at.column == 2);
    STOPPED(puri_rooms_witness, maps, SCRATCH(size), STOP(puri_room));
    CHECK(kept_count == 1);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_rooms_witness, maps, SHORT(size), KEEP(puri_room));
}
