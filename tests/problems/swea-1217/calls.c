/* The C functions of swea-1217. */
#include "check.h"

void test(void) {
    size_t count;
    uint64_t value, list[PURI_POWER_SQUARES];
    OK(puri_power_raise, 3, 40, &value);
    GIVES(PURI_ERROR_OVERFLOW, puri_power_raise, 3, 41, &value);
    CHECK(value == 12157665459056928801u);
    OK(puri_power_witness, 3, 5, list, PURI_POWER_SQUARES, &count);
    CHECK(count == 2 && list[1] == 81);
    OK(puri_power_witness, 3, 0, NULL, 0, &count);
    NO_POINTER(puri_power_witness, 3, 5, list, 2, NULL);
    TOO_LARGE(puri_power_witness, 3, 5, list, HUGE, &count);
    CHECK(count == 0);
}
