/* The C functions of swea-5644. */
#include "check.h"

void test(void) {
    static const uint8_t first[] = {2, 2, 0}, second[] = {1, 4, 3};
    static const puri_charger charger = {4, 1, 1, 10};
    uint64_t answer;
    OK(puri_chargers_most_charge, first, second, 3, &charger, 1, &answer);
    INVALID(puri_chargers_most_charge, second, first, 3, &charger, 1, &answer);
    TOO_LARGE(puri_chargers_most_charge, first, second, 3, &charger, HUGE, &answer);
    NO_POINTER(puri_chargers_most_charge, NULL, second, 3, &charger, 1, &answer);
    CHECK(answer == 20);
}
