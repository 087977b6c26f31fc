#include "../bugs.h"

static int n, cell[12][12], cores[12], count, most, least;

static int is_inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

/* Puts `value` on the ray of a core, and gives its length. */
static int lay(int core, int way, int value) {
    int length = 0, r = core / n, c = core % n;
    while (is_inside(r += down(way), c += right(way))) cell[r][c] = value, length++;
    return length;
}

static int is_free(int core, int way) {
    int r = core / n, c = core % n;
    while (is_inside(r += down(way), c += right(way)))
        if (cell[r][c]) return 0;
    return 1;
}

static void search(int i, int wired, int length) {
    if (wired + count - i < most) return;
    if (i == count) {
        if (wired > most || length < least) most = wired, least = length;
        return;
    }
    int ways = 0;
    FOR(way, 4)
        if (is_free(cores[i], way)) {
            search(i + 1, wired + 1, length + lay(cores[i], way, 2));
            lay(cores[i], way, 0), ways++;
        }
    if (!HAS("all-wired") && !(HAS("left-only-if-stuck") && ways)) search(i + 1, wired, length);
}

int main(void) {
    FOR(t, next()) {
        n = next(), count = most = 0, least = 999;
        FOR(r, n)
            FOR(c, n)
                if ((cell[r][c] = next()) && min(r, c) > 0 && max(r, c) < n - 1)
                    cores[count++] = r * n + c;
        search(0, 0, 0);
        if (count > 0 || !HAS("silent-on-the-rim")) printf("#%d %d\n", t + 1, least);
    }
}
