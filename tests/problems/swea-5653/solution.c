#include "../bugs.h"

enum { SIDE = 660 };
static int life[SIDE * SIDE], born[SIDE * SIDE], cells[SIDE * SIDE], count;

int main(void) {
    FOR(t, next()) {
        int n = next(), m = next(), hours = next(), alive = 0;
        int margin = HAS("small-plane") ? 100 : 301, oldest = 0;
        FOR(i, count) life[cells[i]] = 0;
        count = 0;
        FOR(r, n)
            FOR(c, m) {
                int at = (r + margin) * SIDE + c + margin;
                if ((life[at] = next())) born[at] = 0, cells[count++] = at;
            }
        for (int hour = 1; hour <= hours; hour++) {
            while (oldest < count && born[cells[oldest]] + 11 < hour) oldest++;
            for (int i = oldest, parents = count; i < parents; i++) {
                int at = cells[i];
                FOR(way, born[at] + life[at] + !HAS("breeds-early") == hour ? 4 : 0) {
                    int r = at / SIDE + down(way), c = at % SIDE + right(way), to = r * SIDE + c;
                    if (min(r, c) < 0) continue;
                    if (!life[to]) born[to] = hour, cells[count++] = to;
                    if (born[to] == hour)
                        life[to] = HAS("last-claim-wins") ? life[at] : max(life[to], life[at]);
                }
            }
        }
        FOR(i, count) alive += hours < born[cells[i]] + 2 * life[cells[i]];
        printf("#%d %d\n", t + 1, alive);
    }
}
