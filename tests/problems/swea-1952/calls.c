/* The C functions of swea-1952. */
#include "check.h"

KEEPER(puri_purchase)

void test(void) {
    size_t size;
    uint64_t value;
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
