/* swea-1949: the longest way down a 3×3 map, with one cut of depth 1. */
#include <puri.h>
#include <stdio.h>

int main(void) {
    static const uint16_t heights[] = {9, 5, 5, 1, 1, 3, 1, 1, 2};
    static unsigned char scratch[PURI_TRAIL_SCRATCH_SIZE(3, 3)];
    const size_t side = 3, stride = 3;
    uint32_t length;
    puri_error error;

    if (puri_trail_longest(heights, side, side, stride, 1, scratch, sizeof scratch, &length,
                           &error)) {
        fprintf(stderr, "%s\n", error.cause);
        return 1;
    }
    printf("%u\n", (unsigned)length); /* 6 */
}
