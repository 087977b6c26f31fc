#include "../bugs.h"

int main(void) {
    FOR(t, next()) {
        int n = next(), rank = next(), values[28] = {0}, answer = 1 << 30;
        char ring[29];
        word(ring);
        FOR(at, n)
            FOR(i, n / 4) {
                char digit = ring[HAS("no-wrap") ? min(at + i, n - 1) : (at + i) % n];
                values[at] = 16 * values[at] + digit - (digit <= '9' ? '0' : 'A' - 10);
            }
        FOR(i, rank) {
            int below = -1;
            FOR(at, n)
                if (values[at] < answer) below = max(below, values[at]);
            answer = below;
        }
        printf("#%d %d\n", t + 1, HAS("narrow") ? answer & 0xFFFFFF : answer);
    }
}
