/* Each macro that sizes a static array is held to its function. */
#include "check.h"

enum { SLACK = 24 };

static size_t size, best;

static int is_bound(size_t bound, puri_status status) {
    return status == PURI_OK && size <= bound && bound <= size + SLACK;
}

/* Every size up to 40, and then ever fewer. */
#define EACH(n, most) for (size_t n = 1; n <= (most); n += n < 40 ? 1 : n / 3)

void test(void) {
    static unsigned char scratch[PURI_TRAIL_SCRATCH_SIZE(1, 4)];
    static const uint16_t heights[] = {9, 5, 5, 2};
    uint32_t length;
    OK(puri_trail_longest, heights, 1, 4, 4, 1, scratch, sizeof scratch, &length);

    EACH(n, 4096) {
        CHECK(is_bound(PURI_ATOMS_SCRATCH_SIZE(n), puri_atoms_scratch_size(n, &size)));
        CHECK(is_bound(PURI_BLOBS_SCRATCH_SIZE(n), puri_blobs_scratch_size(n, &size)));
        CHECK(is_bound(PURI_SCANNER_SIZE(n), puri_scanner_size(n, &size)));
        CHECK(is_bound(PURI_COUNTER_SIZE(n), puri_counter_size(n, &size)));
        CHECK(is_bound(PURI_MATCHES_SCRATCH_SIZE(n), puri_matches_scratch_size(n, &size)));
        CHECK(is_bound(PURI_PASSES_SCRATCH_SIZE(n), puri_passes_scratch_size(n, &size)));
        CHECK(is_bound(PURI_RUNWAYS_SCRATCH_SIZE(n), puri_runways_scratch_size(n, &size)));
    }
    EACH(n, 40) { CHECK(is_bound(PURI_SPLIT_SCRATCH_SIZE(n), puri_split_scratch_size(n, &size))); }
    EACH(h, 200) {
        EACH(w, 200) {
            CHECK(is_bound(PURI_BLOBS_LABEL_SCRATCH_SIZE(h, w),
                           puri_blobs_label_scratch_size(h, w, &size)));
            CHECK(is_bound(PURI_PALINDROMES_SCRATCH_SIZE(h, w),
                           puri_palindromes_scratch_size(h, w, &size)));
            CHECK(is_bound(PURI_PIPES_SCRATCH_SIZE(h, w), puri_pipes_scratch_size(h, w, &size)));
            CHECK(
                is_bound(PURI_TOUR_SCRATCH_SIZE(h, w), puri_tour_scratch_size(h, w, &size, &best)));
            CHECK(is_bound(PURI_TRAIL_SCRATCH_SIZE(h, w), puri_trail_scratch_size(h, w, &size)));
        }
    }
}
