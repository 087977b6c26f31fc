/* A program that links puri keeps the C library's maths. */
#include <errno.h>
#include <math.h>
#include <puri.h>

int main(void) {
    volatile double nine = 9, minus_one = -1;
    uint64_t power = 0;
    if (puri_power_raise(2, 3, &power, NULL) != PURI_OK) {
        return 1;
    }
    if (fmod(nine, (double)power) != 1 || cbrt((double)power) != 2 || fma(nine, 2, 1) != 19) {
        return 2;
    }
    errno = 0;
    return isnan(sqrt(minus_one)) && errno == EDOM ? 0 : 3;
}
