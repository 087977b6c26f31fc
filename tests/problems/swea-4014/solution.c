#include "../bugs.h"

static int n, ramp;

static int can_level(const int *line) {
    int is_covered[20] = {0};
    FOR(i, n - 1) {
        int rise = line[i + 1] - line[i], low = min(line[i], line[i + 1]);
        if (abs(rise) > 1) return 0;
        FOR(step, rise ? ramp : 0) {
            int at = rise > 0 ? i - step : i + 1 + step;
            if (at < HAS("first-cell") || at >= n || line[at] != low) return 0;
            if (is_covered[at]++ && !HAS("ramps-overlap")) return 0;
        }
    }
    return 1;
}

int main(void) {
    FOR(t, next()) {
        int rows[20][20], columns[20][20], count = 0;
        n = next(), ramp = next();
        FOR(r, n)
            FOR(c, n) rows[r][c] = columns[c][r] = next();
        FOR(i, n) count += can_level(rows[i]) + can_level(columns[i]);
        printf("#%d %d\n", t + 1, count);
    }
}
