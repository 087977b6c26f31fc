/* The C functions of swea-2477. */
#include "check.h"

void test(void) {
    static const uint32_t reception[] = {3, 1}, repair[] = {2}, arrivals[] = {0, 0, 1};
    int64_t answer;
    size_t size;
    CHECK(puri_garage_scratch_size(2, 3, &size) == PURI_OK);
    OK(puri_garage_matched_sum, reception, 2, repair, 1, arrivals, 3, 2, 1, SCRATCH(size), &answer);
    INVALID(puri_garage_matched_sum, reception, 2, repair, 1, arrivals, 3, 3, 1, SCRATCH(size),
            &answer);
    INVALID(puri_garage_matched_sum, reception, 2, repair, 1, reception, 2, 1, 1, SCRATCH(size),
            &answer);
    TOO_LARGE(puri_garage_matched_sum, reception, 2, repair, 1, arrivals, HUGE, 2, 1, SCRATCH(size),
              &answer);
    NO_POINTER(puri_garage_matched_sum, NULL, 2, repair, 1, arrivals, 3, 2, 1, SCRATCH(size),
               &answer);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_garage_matched_sum, reception, 2, repair, 1, arrivals, 3,
          2, 1, SHORT(size), &answer);
    CHECK(answer == 5);
    OK(puri_garage_matched_sum, reception, 2, repair, 1, arrivals, 1, 2, 1, SCRATCH(size), &answer);
    CHECK(answer == -1);
    EACH(desks, 1000) {
        EACH(customers, 100000) {
            BOUNDS(PURI_GARAGE_SCRATCH_SIZE(desks, customers), puri_garage_scratch_size, desks,
                   customers);
        }
    }
}
