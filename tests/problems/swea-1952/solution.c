#include "../bugs.h"

int main(void) {
    FOR(t, next()) {
        int price[4], cost[13] = {0};
        FOR(i, 4) price[i] = next();
        FOR(month, 12) {
            cost[month + 1] = cost[month] + min(next() * price[0], price[1]);
            if (HAS("no-quarter-in-december") && month == 11) continue;
            cost[month + 1] = min(cost[month + 1], cost[max(month - 2, 0)] + price[2]);
        }
        printf("#%d %d\n", t + 1, HAS("no-year") ? cost[12] : min(cost[12], price[3]));
    }
}
