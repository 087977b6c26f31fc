#include "../bugs.h"

static int x[8], y[8], range[8], power[8];

static int gain(int charger, int column, int row) {
    return abs(x[charger] - column) + abs(y[charger] - row) <= range[charger] ? power[charger] : 0;
}

int main(void) {
    FOR(t, next()) {
        int m = next(), a = next(), move[2][101] = {{0}}, column[] = {1, 10}, row[] = {1, 10},
            total = 0;
        FOR(walker, 2)
            FOR(i, m) move[walker][i + 1] = next();
        FOR(i, a) {
            x[i] = next(), y[i] = next(), range[i] = next(), power[i] = next();
            if (HAS("x-for-y")) x[i] += y[i], y[i] = x[i] - y[i], x[i] -= y[i];
        }
        for (int second = HAS("no-second-zero"); second <= m; second++) {
            FOR(walker, 2) {
                int code = move[walker][second];
                column[walker] += (code == 2) - (code == 4),
                    row[walker] += (code == 3) - (code == 1);
            }
            int best = 0;
            FOR(i, a)
                FOR(j, a) {
                    int p = gain(i, column[0], row[0]), q = gain(j, column[1], row[1]);
                    int is_shared = HAS("same-by-power") ? power[i] == power[j] : i == j;
                    best = max(best, is_shared ? max(p, q) : p + q);
                }
            total += best;
        }
        printf("#%d %d\n", t + 1, total);
    }
}
