#include "../bugs.h"

int main(void) {
    FOR(t, next()) {
        int n = next(), fee = next(), house[400], best = 0;
        FOR(i, n * n) house[i] = next();
        FOR(centre, n * n) {
            int at_distance[40] = {0}, count = 0;
            FOR(i, n * n)
                at_distance[abs(i / n - centre / n) + abs(i % n - centre % n)] += house[i];
            for (int k = 1; k <= n + !HAS("stops-at-n"); k++) {
                count += at_distance[k - 1];
                int profit = count * fee - k * k - (k - 1) * (k - 1);
                if (profit < 0 && HAS("stops-at-a-loss")) break;
                if (profit >= HAS("needs-a-profit") && k > HAS("starts-at-two"))
                    best = max(best, count);
            }
        }
        printf("#%d %d\n", t + 1, best);
    }
}
