/* The C functions of boj-14852. */
#include "check.h"

void test(void) {
    size_t count;
    uint64_t value, list[PURI_TILINGS_TERMS];
    OK(puri_tilings_count, 1000000, 1000000007, &value);
    INVALID(puri_tilings_count, 1, 0, &value);
    NO_POINTER(puri_tilings_count, 1, 1, NULL);
    CHECK(value == 52358674);
    CHECK(puri_tilings_count(4, 100, &value, NULL) == PURI_OK && value == 71);
    OK(puri_tilings_witness, 4, 100, list, PURI_TILINGS_TERMS, &count);
    NEEDS(2, PURI_ERROR_OUTPUT, puri_tilings_witness, 1, 100, list, 1, &count);
    CHECK(count == 4 && list[2] == 22);
}
