/* The C functions for connected components. */
#include "check.h"

KEEPER(puri_blob)

/*  # . . # #
 *  . # . . #   in each packing, with rubbish past the end of a row. */
static const uint8_t grey[] = {200, 9, 0, 250, 201, 222, 199, 230, 251, 9, 200};
static const uint8_t low[] = {0xF9, 0xF2}, high[] = {0x60, 0xB0};
static const puri_mask masks[] = {{grey, 2, 5, 6, {PURI_PACKING_BYTES, 200, 250}},
                                  {low, 2, 5, 1, {PURI_PACKING_LOW_BIT_FIRST, 1, 255}},
                                  {high, 2, 5, 1, {PURI_PACKING_HIGH_BIT_FIRST, 0, 0}}};

static int is_corner(const puri_blob *blob) {
    return blob->area == 3 && blob->row_sum == 1 && blob->column_sum == 11 &&
           blob->first.column == 3 && blob->top_left.row == 0 && blob->top_left.column == 3 &&
           blob->bottom_right.row == 1 && blob->bottom_right.column == 4;
}

static void whole(void) {
    static const puri_mask invalid[] = {{grey, 2, 5, 6, {3, 1, 255}},
                                        {grey, 2, 5, 6, {PURI_PACKING_BYTES, 2, 1}},
                                        {low, 2, 5, 1, {PURI_PACKING_LOW_BIT_FIRST, 0, 1}},
                                        {grey, 2, 5, 4, {PURI_PACKING_BYTES, 1, 255}},
                                        {grey, 0, 5, 6, {PURI_PACKING_BYTES, 1, 255}}};
    static const puri_mask empty = {NULL, 2, 5, 6, {0, 1, 1}}, huge = {grey, 3, 5, HUGE, {0, 1, 1}};
    size_t size, best;
    CHECK(puri_blobs_scratch_size(65536, &size, &best) == PURI_ERROR_TOO_LARGE);
    CHECK(puri_blobs_scratch_size(5, &size, &best) == PURI_OK && size < best);
#if __STDC_HOSTED__
    OK(puri_blobs_find, masks, 8, 0, SCRATCH(best), KEEP(puri_blob));
    CHECK(kept_count == 2 && KEPT(puri_blob)->area == 2 && is_corner(KEPT(puri_blob) + 1));
#endif
    for (size_t i = 0; i < 3; i++) {
        OK(puri_blobs_find, &masks[i], 8, 0, SCRATCH(size), KEEP(puri_blob));
        CHECK(kept_count == 2 && KEPT(puri_blob)->area == 2 && is_corner(KEPT(puri_blob) + 1));
        OK(puri_blobs_find, &masks[i], 4, 2, SCRATCH(size), KEEP(puri_blob));
        CHECK(kept_count == 1 && is_corner(KEPT(puri_blob)));
    }
    STOPPED(puri_blobs_find, masks, 4, 1, SCRATCH(size), STOP(puri_blob));
    CHECK(kept_count == 1);
    for (size_t i = 0; i < 5; i++) {
        INVALID(puri_blobs_find, &invalid[i], 4, 1, SCRATCH(size), KEEP(puri_blob));
    }
    INVALID(puri_blobs_find, masks, 6, 1, SCRATCH(size), KEEP(puri_blob));
    TOO_LARGE(puri_blobs_find, &huge, 4, 1, SCRATCH(size), KEEP(puri_blob));
    NEEDS(size, PURI_ERROR_SCRATCH, puri_blobs_find, masks, 4, 1, SHORT(size), KEEP(puri_blob));
    NO_POINTER(puri_blobs_find, &empty, 4, 1, SCRATCH(size), KEEP(puri_blob));
    NO_POINTER(puri_blobs_find, NULL, 4, 1, SCRATCH(size), KEEP(puri_blob));
    NO_POINTER(puri_blobs_find, masks, 4, 1, SCRATCH(size), NULL, NULL);
}

static void labels(void) {
    static const uint32_t by_sides[] = {1, 0, 0, 2, 2, 0, 3, 0, 0, 2};
    static const uint16_t by_corners[] = {1, 0, 0, 2, 2, 0, 1, 0, 0, 2};
    uint32_t wide[10], count;
    uint16_t narrow[10];
    size_t size;
    CHECK(puri_blobs_label_scratch_size(2, 5, &size) == PURI_OK);
    for (size_t i = 0; i < 3; i++) {
        OK(puri_blobs_label32, &masks[i], 4, SCRATCH(size), wide, 10, &count);
        CHECK(count == 3 && same(wide, by_sides, sizeof wide));
        OK(puri_blobs_label16, &masks[i], 8, SCRATCH(size), narrow, 10, &count);
        CHECK(count == 2 && same(narrow, by_corners, sizeof narrow));
    }
    NEEDS(10, PURI_ERROR_OUTPUT, puri_blobs_label32, masks, 4, SCRATCH(size), wide, 9, &count);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_blobs_label16, masks, 4, SHORT(size), narrow, 10, &count);
    INVALID(puri_blobs_label16, masks, 0, SCRATCH(size), narrow, 10, &count);
    NO_POINTER(puri_blobs_label32, masks, 4, SCRATCH(size), NULL, 10, &count);
    NO_POINTER(puri_blobs_label32, masks, 4, SCRATCH(size), wide, 10, NULL);
}

static void rows(void) {
    const puri_format *format = &masks[0].format;
    size_t size;
    CHECK(puri_scanner_size(5, &size) == PURI_OK);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_scanner_init, 5, format, 4, 1, SHORT(size));
    INVALID(puri_scanner_init, 0, format, 4, 1, SCRATCH(size));
    NO_POINTER(puri_scanner_init, 5, NULL, 4, 1, SCRATCH(size));
    static char unmade[PURI_SCANNER_SIZE(5)];
    INVALID(puri_scanner_feed, unmade, sizeof unmade, grey, 5, KEEP(puri_blob));

    void *state = dirty(size);
    OK(puri_scanner_init, 5, format, 4, 1, state, size);
    for (int frame = 0; frame < 2; frame++) {
        OK(puri_scanner_feed, state, size, grey, 6, KEEP(puri_blob));
        CHECK(kept_count == 0);
        INVALID(puri_scanner_feed, state, size, grey, 4, KEEP(puri_blob));
        INVALID(puri_scanner_feed, state, size, grey, 0, KEEP(puri_blob));
        INVALID(puri_scanner_feed, state, size, NULL, 0, KEEP(puri_blob));
        NO_POINTER(puri_scanner_feed, state, size, NULL, 5, KEEP(puri_blob));
        OK(puri_scanner_feed, state, size, grey + 6, 5, KEEP(puri_blob));
        CHECK(kept_count == 1 && KEPT(puri_blob)->area == 1);
        OK(puri_scanner_finish, state, size, KEEP(puri_blob));
        CHECK(kept_count == 2 && is_corner(KEPT(puri_blob) + 1));
    }
    OK(puri_scanner_feed, state, size, grey, 5, KEEP(puri_blob));
    STOPPED(puri_scanner_finish, state, size, STOP(puri_blob));
    INVALID(puri_counter_reset, state, size);
}

void test(void) {
    whole();
    labels();
    rows();
}
