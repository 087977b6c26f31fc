/* The C functions of swea-1767. */
#include "check.h"

void test(void) {
    static const uint8_t map[] = {0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0}, unknown[] = {2};
    uint32_t answer;
    size_t size;
    CHECK(puri_wires_scratch_size(1, &size) == PURI_OK);
    OK(puri_wires_least_length, map, 3, 4, 4, SCRATCH(size), &answer);
    INVALID(puri_wires_least_length, unknown, 1, 1, 1, SCRATCH(size), &answer);
    TOO_LARGE(puri_wires_least_length, map, HUGE, HUGE, HUGE, SCRATCH(size), &answer);
    NO_POINTER(puri_wires_least_length, NULL, 3, 4, 4, SCRATCH(size), &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_wires_least_length, map, 3, 4, 4, SHORT(size), &answer);
    CHECK(answer == 2);
    EACH(cores, 48) { BOUNDS(PURI_WIRES_SCRATCH_SIZE(cores), puri_wires_scratch_size, cores); }
}
