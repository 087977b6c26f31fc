#include "../bugs.h"

static int n, kind[20][20];

static int is_tour(int r, int c, int a, int b) {
    char is_met[101] = {0};
    FOR(side, 4)
        FOR(step, side % 2 ? b : a) {
            if (r >= n - HAS("last-row") || c < 0 || c >= n) return 0;
            if (is_met[HAS("narrow") ? kind[r][c] % 64 : kind[r][c]]++) return 0;
            r += side < 2 ? 1 : -1, c += side == 0 || side == 3 ? 1 : -1;
        }
    return 1;
}

int main(void) {
    FOR(t, next()) {
        int best = -1;
        n = next();
        FOR(r, n)
            FOR(c, n) kind[r][c] = next();
        FOR(r, n)
            FOR(c, n)
                FOR(a, n - c)
                    FOR(b, c + 1) {
                        if (a && b && 2 * (a + b) > best && is_tour(r, c, a, b)) best = 2 * (a + b);
                    }
        printf("#%d %d\n", t + 1, best);
    }
}
