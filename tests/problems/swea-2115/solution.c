#include "../bugs.h"

static int n, m, capacity, amount[100], profit[100];

static int best_of(const int *hives) {
    int best = 0;
    if (HAS("largest-first")) {
        for (int value = 9, room = capacity; value > 0; value--)
            FOR(i, m)
                if (hives[i] == value && value <= room) room -= value, best += value * value;
        return best;
    }
    FOR(set, 1 << m) {
        int sum = 0, squares = 0;
        FOR(i, m)
            if (set >> i & 1) sum += hives[i], squares += hives[i] * hives[i];
        if (sum <= capacity) best = max(best, squares);
    }
    return best;
}

int main(void) {
    FOR(t, next()) {
        int best = 0;
        n = next(), m = next(), capacity = next();
        FOR(i, n * n) amount[i] = next();
        FOR(i, n * n) profit[i] = i % n + m <= n ? best_of(amount + i) : -9999;
        FOR(b, n * n)
            FOR(a, b) {
                int gap = HAS("overlap") ? 1 : HAS("other-rows") ? n : m;
                if (a / n != b / n || b - a >= gap) best = max(best, profit[a] + profit[b]);
            }
        printf("#%d %d\n", t + 1, best);
    }
}
