#include "../bugs.h"

int main(void) {
    FOR(t, next()) {
        int n = next(), m = next(), k = next(), a = next() - 1, b = next() - 1;
        int takes[18], arrival[1000], first_desk[1000], queue[1000];
        int who[9], done_at[18] = {0}, came = 0, queued = 0, repaired = 0, sum = 0;
        FOR(desk, n + m) takes[desk] = next();
        FOR(i, k) arrival[i] = next();
        FOR(desk, n) who[desk] = -1;
        for (int now = 0; repaired < k && !(HAS("short-clock") && now > 1100); now++) {
            int before = queued;
            FOR(desk, n) {
                if (done_at[desk] > now) continue;
                if (who[desk] >= 0) queue[queued++] = who[desk], who[desk] = -1;
                if (came < k && arrival[came] <= now)
                    first_desk[came] = desk, who[desk] = came++, done_at[desk] = now + takes[desk];
            }
            for (int i = before + 1; i < queued && HAS("tie-by-number"); i++)
                for (int j = i, it = queue[i]; j > before && queue[j - 1] > it; j--)
                    queue[j] = queue[j - 1], queue[j - 1] = it;
            FOR(desk, m)
                if (done_at[n + desk] <= now && repaired < queued) {
                    int customer = queue[repaired++];
                    done_at[n + desk] = now + takes[n + desk];
                    if (first_desk[customer] == a && desk == b) sum += customer + 1;
                }
        }
        int *volatile first_at_a = NULL;
        FOR(i, HAS("empty-list") ? k : 0)
            if (!first_at_a && first_desk[i] == a) first_at_a = &first_desk[i];
        if (HAS("empty-list")) sum += *first_at_a - a;
        printf("#%d %d\n", t + 1, sum || HAS("zero-for-none") ? sum : -1);
    }
}
