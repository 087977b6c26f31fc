/* The C functions of swea-5650. */
#include "check.h"

void test(void) {
    static const int8_t board[] = {0, 3}, lone[] = {0, 6};
    uint32_t answer;
    size_t size;
    CHECK(puri_pinball_scratch_size(1, 2, &size) == PURI_OK);
    OK(puri_pinball_best_score, board, 1, 2, 2, SCRATCH(size), &answer);
    INVALID(puri_pinball_best_score, lone, 1, 2, 2, SCRATCH(size), &answer);
    TOO_LARGE(puri_pinball_best_score, board, HUGE, HUGE, HUGE, SCRATCH(size), &answer);
    NO_POINTER(puri_pinball_best_score, NULL, 1, 2, 2, SCRATCH(size), &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_pinball_best_score, board, 1, 2, 2, SHORT(size), &answer);
    CHECK(answer == 3);
    EACH(h, 1000) {
        EACH(w, 1000) { BOUNDS(PURI_PINBALL_SCRATCH_SIZE(h, w), puri_pinball_scratch_size, h, w); }
    }
}
