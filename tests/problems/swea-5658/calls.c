/* The C functions of swea-5658. */
#include "check.h"

void test(void) {
    size_t count;
    uint64_t value, list[PURI_RING_VALUES];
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
