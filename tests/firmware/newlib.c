/* Firmware that uses both puri and newlib. */
#include <math.h>
#include <puri.h>
#include <string.h>

#include "board.h"

int main(void) {
    static const uint16_t original[] = {9, 5, 5, 2};
    static unsigned char scratch[PURI_TRAIL_SCRATCH_SIZE(1, 4)];
    volatile size_t size = sizeof original;
    uint16_t heights[4];
    uint32_t length = 0;
    memcpy(heights, original, size);
    puri_trail_longest(heights, 1, 4, 4, 1, scratch, sizeof scratch, &length, NULL);
    return fabsf(sinf((float)length) + 0.7568025f) < 1e-6f && fmod(9, length) == 1 ? 0 : 1;
}
