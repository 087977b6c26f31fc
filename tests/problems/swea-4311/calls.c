/* The C functions of swea-4311. */
#include "check.h"

void test(void) {
    static const uint8_t seven[] = {7, 10}, times[] = {3, 0}, divide[] = {4, 5};
    int32_t touches;
    char keys[PURI_CALCULATOR_KEYS_SIZE];
    OK(puri_calculator_fewest_touches, seven, 1, NULL, 0, 49, 20, &touches);
    CHECK(touches == -1);
    OK(puri_calculator_fewest_touches, seven, 1, times, 1, 539, 20, &touches);
    INVALID(puri_calculator_fewest_touches, seven, 2, times, 1, 539, 20, &touches);
    INVALID(puri_calculator_fewest_touches, seven, 1, times, 2, 539, 20, &touches);
    INVALID(puri_calculator_fewest_touches, seven, 1, divide, 2, 539, 20, &touches);
    INVALID(puri_calculator_fewest_touches, seven, 1, times, 1, 1000, 20, &touches);
    CHECK(touches == 5);
    OK(puri_calculator_witness, seven, 1, times, 1, 49, 20, keys, sizeof keys);
    CHECK(same(keys, "7*7=", 5));
    NEEDS(5, PURI_ERROR_OUTPUT, puri_calculator_witness, seven, 1, times, 1, 49, 20, keys, 4);
    OK(puri_calculator_witness, seven, 1, times, 1, 50, 20, keys, 1);
    CHECK(keys[0] == '\0');
}
