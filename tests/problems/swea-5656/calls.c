/* The C functions of swea-5656. */
#include "check.h"

void test(void) {
    static const uint8_t wall[] = {1, 0, 0, 0, 3, 0, 1, 1};
    uint32_t answer;
    OK(puri_bricks_fewest_left, wall, 2, 4, 4, 2, &answer);
    INVALID(puri_bricks_fewest_left, wall, 2, 1, 1, 2, &answer);
    TOO_LARGE(puri_bricks_fewest_left, wall, 2, 4, 4, 6, &answer);
    NO_POINTER(puri_bricks_fewest_left, NULL, 2, 4, 4, 2, &answer);
    CHECK(answer == 1);
}
