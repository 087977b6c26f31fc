/* The C functions of swea-4008. */
#include "check.h"

void test(void) {
    static const uint32_t numbers[] = {3, 5, 2}, large[] = {UINT32_MAX, UINT32_MAX, 1};
    uint64_t answer;
    size_t size;
    CHECK(puri_cards_scratch_size(3, &size) == PURI_OK);
    OK(puri_cards_spread, numbers, 3, 0, 1, 1, 0, SCRATCH(size), &answer);
    INVALID(puri_cards_spread, numbers, 3, 1, 1, 1, 0, SCRATCH(size), &answer);
    GIVES(PURI_ERROR_OVERFLOW, puri_cards_spread, large, 3, 0, 0, 2, 0, SCRATCH(size), &answer);
    TOO_LARGE(puri_cards_spread, numbers, 3, SIZE_MAX, 3, 0, 0, SCRATCH(size), &answer);
    NO_POINTER(puri_cards_spread, NULL, 3, 0, 1, 1, 0, SCRATCH(size), &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_cards_spread, numbers, 3, 0, 1, 1, 0, SHORT(size),
          &answer);
    CHECK(answer == 17);
    EACH(count, 128) { BOUNDS(PURI_CARDS_SCRATCH_SIZE(count), puri_cards_scratch_size, count); }
}
