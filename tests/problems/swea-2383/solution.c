#include "../bugs.h"

static int n, people[10], count, stairs[2], length[2];

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

/* When those who choose staircase s are down. */
static int finish(int choices, int s) {
    int arrives[10], ends[10], k = 0;
    FOR(i, count)
        if ((choices >> i & 1) == s)
            arrives[k++] = abs(people[i] / n - stairs[s] / n) + abs(people[i] % n - stairs[s] % n);
    qsort(arrives, k, sizeof *arrives, by_value);
    FOR(i, k) {
        int ready = arrives[i] + !HAS("no-minute-at-the-door");
        if (HAS("three-may-wait") && i >= 6 && arrives[i] < ends[i - 6]) return 999;
        ends[i] = max(ready, i < 3 ? 0 : ends[i - 3] + HAS("a-minute-after-waiting")) + length[s];
    }
    return k ? ends[k - 1] : 0;
}

int main(void) {
    FOR(t, next()) {
        int found = 0, best = 999;
        n = next(), count = 0;
        FOR(i, n * n) {
            int cell = next();
            if (cell == 1) people[count++] = i;
            if (cell > 1) stairs[found] = i, length[found++] = cell;
        }
        FOR(choices, 1 << count) best = min(best, max(finish(choices, 0), finish(choices, 1)));
        printf("#%d %d\n", t + 1, best);
    }
}
