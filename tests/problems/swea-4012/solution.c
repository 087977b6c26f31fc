#include "../bugs.h"

static int n, score[16][16];

static int least(int item, int half, int size, int difference) {
    if (item == n) return 2 * size == n || HAS("any-sizes") ? abs(difference) : 1 << 30;
    int sums[2] = {0, 0};
    FOR(other, item)
        sums[half >> other & 1] +=
            score[item][other] + (HAS("symmetric") ? score[item][other] : score[other][item]);
    return min(least(item + 1, half, size, difference - sums[0]),
               least(item + 1, half | 1 << item, size + 1, difference + sums[1]));
}

int main(void) {
    FOR(t, next()) {
        n = next();
        FOR(i, n)
            FOR(j, n) score[i][j] = next();
        printf("#%d %d\n", t + 1, least(1, 0, 0, 0));
    }
}
