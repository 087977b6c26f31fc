/* The C functions of swea-2112. */
#include "check.h"

void test(void) {
    static const uint8_t film[] = {1, 0, 0, 0, 1, 1};
    uint32_t answer;
    OK(puri_film_fewest_doses, film, 3, 2, 2, 2, &answer);
    INVALID(puri_film_fewest_doses, film, 3, 2, 2, 4, &answer);
    TOO_LARGE(puri_film_fewest_doses, film, HUGE, HUGE, HUGE, 2, &answer);
    NO_POINTER(puri_film_fewest_doses, NULL, 3, 2, 2, 2, &answer);
    CHECK(answer == 1);
}
