/* The functions that take a grid. */
#include "check.h"

KEEPER(puri_line)
KEEPER(puri_position)
KEEPER(puri_room)
KEEPER(puri_window)

static size_t size, best;
static uint32_t count;
static uint64_t total;

static int32_t keep_last_size(void *context, const puri_row *row) {
    CHECK(row->index == kept_count);
    return keep(context, &row->sizes[row->width - 1], sizeof(uint32_t));
}

static void rooms(void) {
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
    CHECK(size == PURI_ROOMS_JUDGE_SCRATCH && best == PURI_ROOMS_JUDGE_BEST_SCRATCH);
    CHECK(puri_rooms_scratch_size(65536, 1, &size, &best) == PURI_ERROR_TOO_LARGE);
    CHECK(puri_rooms_scratch_size(2, 3, &size, NULL) == PURI_ERROR_NULL &&
          size == PURI_ROOMS_JUDGE_SCRATCH);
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

static void palindromes(void) {
    const uint8_t *board = (const uint8_t *)"ABA.BBC.AAC";
    puri_window window;
    CHECK(puri_palindromes_scratch_size(10001, 1, &size) == PURI_ERROR_TOO_LARGE);
    CHECK(puri_palindromes_scratch_size(3, 3, NULL) == PURI_ERROR_NULL);
    CHECK(puri_palindromes_scratch_size(3, 3, &size) == PURI_OK);
    OK(puri_palindromes_count, board, 3, 3, 4, 3, SCRATCH(size), &total);
    INVALID(puri_palindromes_count, board, 3, 3, 4, 0, SCRATCH(size), &total);
    INVALID(puri_palindromes_count, board, 3, 0, 4, 3, SCRATCH(size), &total);
    TOO_LARGE(puri_palindromes_count, board, HUGE, 3, 4, 3, SCRATCH(size), &total);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_palindromes_count, board, 3, 3, 4, 3, SHORT(size), &total);
    NO_POINTER(puri_palindromes_count, NULL, 3, 3, 4, 3, SCRATCH(size), &total);
    CHECK(total == 2);
    OK(puri_palindromes_witness, board, 3, 3, 4, 3, SCRATCH(size), KEEP(puri_window));
    CHECK(kept_count == 2 && KEPT(puri_window)[1].direction == PURI_DOWN);
    STOPPED(puri_palindromes_witness, board, 3, 3, 4, 3, SCRATCH(size), STOP(puri_window));
    OK(puri_palindromes_longest, board, 3, 3, 4, SCRATCH(size), &window);
    CHECK(window.length == 3 && window.direction == PURI_ACROSS && window.at.row == 0);
    NO_POINTER(puri_palindromes_longest, board, 3, 3, 4, SCRATCH(size), NULL);
}

static void trail(void) {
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

static void pipes(void) {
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

static void tour(void) {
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

static void split(void) {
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

static void runways(void) {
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

void test_grids(void) {
    rooms();
    palindromes();
    trail();
    pipes();
    tour();
    split();
    runways();
}
