#include "../bugs.h"

struct meeting {
    int time, a, b;
};

static struct meeting meetings[500000];
static int x[1000], y[1000], dx[1000], dy[1000], energy[1000], gone_at[1000];

static int by_time(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    FOR(t, next()) {
        int n = next(), count = 0, total = 0;
        FOR(a, n) {
            x[a] = 2 * next(), y[a] = 2 * next();
            int way = next();
            dx[a] = right(way), dy[a] = -down(way), energy[a] = next(), gone_at[a] = 1 << 30;
            FOR(b, a) {
                int time = (abs(x[a] - x[b]) + abs(y[a] - y[b])) / 2;
                if ((HAS("whole-seconds") && time % 2) || (HAS("stops-early") && time > 2000))
                    continue;
                if (x[a] - x[b] == time * (dx[b] - dx[a]) &&
                    y[a] - y[b] == time * (dy[b] - dy[a])) {
                    meetings[count++] = (struct meeting){time, a, b};
                }
            }
        }
        qsort(meetings, count, sizeof *meetings, by_time);
        FOR(i, count) {
            struct meeting m = meetings[i];
            if (min(gone_at[m.a], gone_at[m.b]) >= m.time + HAS("only-pairs"))
                gone_at[m.a] = gone_at[m.b] = m.time;
        }
        FOR(a, n) total += gone_at[a] < 1 << 30 ? energy[a] : 0;
        printf("#%d %d\n", t + 1, total);
    }
}
