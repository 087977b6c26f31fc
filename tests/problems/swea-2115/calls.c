/* The C functions of swea-2115. */
#include "check.h"

void test(void) {
    static const uint8_t hives[] = {6, 5, 5, 1, 9, 1};
    uint32_t answer;
    size_t size;
    CHECK(puri_honey_scratch_size(6, 10, &size) == PURI_OK);
    OK(puri_honey_best_profit, hives, 1, 6, 6, 3, 10, SCRATCH(size), &answer);
    INVALID(puri_honey_best_profit, hives, 1, 6, 6, 4, 10, SCRATCH(size), &answer);
    TOO_LARGE(puri_honey_best_profit, hives, 1, 6, 6, 3, 1001, SCRATCH(size), &answer);
    NO_POINTER(puri_honey_best_profit, NULL, 1, 6, 6, 3, 10, SCRATCH(size), &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_honey_best_profit, hives, 1, 6, 6, 3, 10, SHORT(size),
          &answer);
    CHECK(answer == 132);
    EACH(width, 100) {
        EACH(capacity, 1000) {
            BOUNDS(PURI_HONEY_SCRATCH_SIZE(width, capacity), puri_honey_scratch_size, width,
                   capacity);
        }
    }
}
