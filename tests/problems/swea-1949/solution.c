#include "../bugs.h"

static int n, depth, height[8][8], is_used[8][8];

static int walk(int r, int c, int may_cut) {
    int best = 0;
    is_used[r][c] = !HAS("crosses-itself");
    FOR(way, 4) {
        int y = r + down(way), x = c + right(way);
        if (y < 0 || y >= n || x < 0 || x >= n || is_used[y][x]) continue;
        int before = height[y][x];
        if (before < height[r][c]) {
            best = max(best, walk(y, x, may_cut));
        } else if (may_cut && before - depth < height[r][c]) {
            height[y][x] = height[r][c] - 1;
            best = max(best, walk(y, x, 0));
            if (!HAS("cut-not-undone")) height[y][x] = before;
        }
    }
    is_used[r][c] = 0;
    return best + 1;
}

int main(void) {
    int top = 0;
    FOR(t, next()) {
        int best = 0;
        n = next(), depth = next();
        if (!HAS("not-reset")) top = 0;
        FOR(r, n)
            FOR(c, n) top = max(top, height[r][c] = next());
        FOR(r, n)
            FOR(c, n)
                if (height[r][c] == top) best = max(best, walk(r, c, 1));
        printf("#%d %d\n", t + 1, best);
    }
}
