/* The C functions of swea-4013. */
#include "check.h"

void test(void) {
    static const uint8_t wheels[] = {4, 2, 0, 0};
    static const puri_wheel_command commands[] = {{1, 1}, {5, 1}};
    uint32_t answer;
    OK(puri_wheels_score, wheels, commands, 1, &answer);
    INVALID(puri_wheels_score, wheels, commands, 2, &answer);
    TOO_LARGE(puri_wheels_score, wheels, commands, HUGE, &answer);
    NO_POINTER(puri_wheels_score, NULL, commands, 1, &answer);
    CHECK(answer == 2);
}
