/* The C functions of swea-2382. */
#include "check.h"

void test(void) {
    static const puri_colony start[] = {{1, 1, 7, 4}, {1, 3, 2, 3}},
                             tied[] = {{1, 1, 7, 4}, {1, 3, 7, 3}};
    uint32_t answer;
    size_t size;
    CHECK(puri_colonies_scratch_size(5, 2, &size) == PURI_OK);
    OK(puri_colonies_survivors, start, 2, 5, 3, SCRATCH(size), &answer);
    INVALID(puri_colonies_survivors, start, 2, 4, 3, SCRATCH(size), &answer);
    INVALID(puri_colonies_survivors, tied, 2, 5, 3, SCRATCH(size), &answer);
    CHECK(error.detail == 1);
    TOO_LARGE(puri_colonies_survivors, start, 2, 5, SIZE_MAX, SCRATCH(size), &answer);
    NO_POINTER(puri_colonies_survivors, NULL, 2, 5, 3, SCRATCH(size), &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_colonies_survivors, start, 2, 5, 3, SHORT(size), &answer);
    CHECK(answer == 4);
    EACH(side, 1000) {
        EACH(count, 10000) {
            BOUNDS(PURI_COLONIES_SCRATCH_SIZE(side, count), puri_colonies_scratch_size, side,
                   count);
        }
    }
}
