#include "../bugs.h"

static int pole[4][8], top[4];

static int tooth(int wheel, int i) { return pole[wheel][(top[wheel] + i) & 7]; }

static void turn(int wheel, int direction) {
    top[wheel] += HAS("wrong-way") ? direction : -direction;
}

int main(void) {
    FOR(t, next()) {
        int k = next(), score = 0;
        FOR(wheel, 4) {
            top[wheel] = 0;
            FOR(i, 8) pole[wheel][i] = next();
        }
        FOR(command, k) {
            int first = next() - 1, turns[4] = {0};
            turns[first] = next();
            if (HAS("turns-first")) turn(first, turns[first]);
            for (int step = -1; step <= 1; step += 2)
                for (int w = first + step, way = -turns[first]; w >= 0 && w < 4;
                     w += step, way = -way) {
                    int left = min(w, w - step);
                    if (tooth(left, 2) != tooth(left + 1, 6)) turns[w] = way;
                    if (!turns[w] && !HAS("passes-a-still-wheel")) break;
                }
            FOR(wheel, 4)
                if (wheel != first || !HAS("turns-first")) turn(wheel, turns[wheel]);
        }
        FOR(wheel, 4) score += tooth(wheel, 0) << wheel;
        printf("#%d %d\n", t + 1, score);
    }
}
