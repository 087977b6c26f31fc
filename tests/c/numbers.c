/* The functions that take numbers and lists. */
#include "check.h"

KEEPER(puri_collision)
KEEPER(puri_purchase)

static size_t size, count;
static uint64_t value, list[PURI_RING_VALUES];

static void tilings(void) {
    OK(puri_tilings_count, 1000000, 1000000007, &value);
    INVALID(puri_tilings_count, 1, 0, &value);
    NO_POINTER(puri_tilings_count, 1, 1, NULL);
    CHECK(value == 52358674);
    CHECK(puri_tilings_count(4, 100, &value, NULL) == PURI_OK && value == 71);
    OK(puri_tilings_witness, 4, 100, list, PURI_TILINGS_TERMS, &count);
    NEEDS(2, PURI_ERROR_OUTPUT, puri_tilings_witness, 1, 100, list, 1, &count);
    CHECK(count == 4 && list[2] == 22);
}

static void power(void) {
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

static void passes(void) {
    static const uint32_t days[] = {2, 0, 9, 1, 5};
    static const puri_pass offers[] = {{1, 40}, {3, 70}, {0, 1}};
    CHECK(puri_passes_scratch_size(SIZE_MAX, &size) == PURI_ERROR_TOO_LARGE);
    CHECK(puri_passes_scratch_size(5, &size) == PURI_OK);
    OK(puri_passes_cheapest, NULL, 0, 10, NULL, 0, SCRATCH(size), &value);
    CHECK(value == 0);
    OK(puri_passes_cheapest, days, 5, 10, offers, 2, SCRATCH(size), &value);
    INVALID(puri_passes_cheapest, days, 5, 10, offers, 3, SCRATCH(size), &value);
    TOO_LARGE(puri_passes_cheapest, days, HUGE, 10, offers, 2, SCRATCH(size), &value);
    NO_POINTER(puri_passes_cheapest, days, 5, 10, NULL, 2, SCRATCH(size), &value);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_passes_cheapest, days, 5, 10, offers, 2, SHORT(size),
          &value);
    CHECK(value == 90);
    OK(puri_passes_witness, days, 5, 10, offers, 2, SCRATCH(size), KEEP(puri_purchase));
    CHECK(kept_count == 2 && KEPT(puri_purchase)[0].pass == PURI_BY_THE_DAY);
    CHECK(KEPT(puri_purchase)[1].pass == 1 && KEPT(puri_purchase)[1].period == 2);
    STOPPED(puri_passes_witness, days, 5, 10, offers, 2, SCRATCH(size), STOP(puri_purchase));
}

static void calculator(void) {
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

static void ring(void) {
    static const uint8_t digits[] = {10, 1, 10, 1, 15, 0, 0, 3, 16};
    size_t offset;
    OK(puri_ring_kth_largest, digits, 8, 2, &value);
    INVALID(puri_ring_kth_largest, digits, 8, 9, &value);
    CHECK(error.detail == 7);
    INVALID(puri_ring_kth_largest, digits + 1, 8, 1, &value);
    INVALID(puri_ring_kth_largest, NULL, 0, 1, &value);
    CHECK(value == 0xA1);
    OK(puri_ring_witness, digits, 8, 1, list, PURI_RING_VALUES, &count, &offset);
    NEEDS(7, PURI_ERROR_OUTPUT, puri_ring_witness, digits, 8, 2, list, 6, &count, &offset);
    CHECK(count == 7 && offset == 4 && list[0] == 0xF0);
}

static void atoms(void) {
    static const puri_atom all[] = {{0, 0, PURI_ATOM_RIGHT, 5},
                                    {1, 0, PURI_ATOM_LEFT, 3},
                                    {1, 0, PURI_ATOM_UP, 1},
                                    {2, 0, 4, 1}};
    CHECK(puri_atoms_scratch_size(3, &size) == PURI_OK);
    OK(puri_atoms_released_energy, NULL, 0, SCRATCH(size), &value);
    OK(puri_atoms_released_energy, all, 2, SCRATCH(size), &value);
    INVALID(puri_atoms_released_energy, all, 3, SCRATCH(size), &value);
    CHECK(error.detail == 2);
    INVALID(puri_atoms_released_energy, all + 3, 1, SCRATCH(size), &value);
    TOO_LARGE(puri_atoms_released_energy, all, HUGE, SCRATCH(size), &value);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_atoms_released_energy, all, 3, SHORT(size), &value);
    CHECK(value == 8);
    OK(puri_atoms_witness, all, 2, SCRATCH(size), KEEP(puri_collision));
    CHECK(kept_count == 1 && KEPT(puri_collision)->twice_x == 1 &&
          KEPT(puri_collision)->count == 2);
    STOPPED(puri_atoms_witness, all, 2, SCRATCH(size), STOP(puri_collision));
}

void test_numbers(void) {
    tilings();
    power();
    passes();
    calculator();
    ring();
    atoms();
}
