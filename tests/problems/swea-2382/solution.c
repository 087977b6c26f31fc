#include "../bugs.h"

static struct colony { int r, c, count, way, largest; } all[1000], *on[100][100];

int main(void) {
    FOR(t, next()) {
        int n = next(), hours = next(), k = next(), total = 0;
        FOR(i, k)
            all[i].r = next(), all[i].c = next(), all[i].count = next(), all[i].way = next() - 1;
        FOR(hour, hours) {
            int kept = 0;
            FOR(i, k) {
                struct colony it = all[i];
                it.r += down(it.way), it.c += right(it.way);
                if (min(it.r, it.c) == 0 || max(it.r, it.c) == n - 1)
                    it.count = (it.count + HAS("rounds-up")) / 2, it.way ^= 1;
                struct colony *other = on[it.r][it.c];
                it.largest = it.count;
                if (other) {
                    if (it.count > (HAS("merges-in-pairs") ? other->count : other->largest))
                        other->way = it.way, other->largest = it.count;
                    other->count += it.count;
                } else if (it.count > 0) {
                    all[kept] = it, on[it.r][it.c] = &all[kept++];
                }
            }
            k = kept;
            FOR(i, k) on[all[i].r][all[i].c] = NULL;
        }
        FOR(i, k) total += all[i].count;
        printf("#%d %d\n", t + 1, total);
    }
}
