#include "../bugs.h"

static int d, w, k, cell[13][20], dye[13], best;

static int at(int r, int c) { return dye[r] < 0 ? cell[r][c] : dye[r]; }

static int passes(void) {
    FOR(c, w) {
        int run = 1, is_saved = k == 1 && !HAS("run-of-one");
        for (int r = 1; r < d && !is_saved; r++) {
            run = at(r, c) == at(r - 1, c) ? run + 1 : 1;
            is_saved = run >= k && (run > 1 || !HAS("run-of-one"));
        }
        if (!is_saved) return 0;
    }
    return 1;
}

static void search(int r, int doses, int last) {
    if (doses >= best && !HAS("no-cut")) return;
    if (r == d) {
        if (passes()) best = min(best, doses);
        return;
    }
    dye[r] = -1, search(r + 1, doses, last);
    FOR(kind, 2)
        if (!HAS("one-dye") || last != 1 - kind) dye[r] = kind, search(r + 1, doses + 1, kind);
}

int main(void) {
    FOR(t, next()) {
        d = next(), w = next(), best = k = next();
        FOR(r, d)
            FOR(c, w) cell[r][c] = next();
        search(0, 0, -1);
        printf("#%d %d\n", t + 1, best);
    }
}
