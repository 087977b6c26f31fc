#include "../bugs.h"

/* For blocks 1 to 5, the way out for each way in. */
static const int OUT[5][4] = {{1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
/* The board has a ring of squares around it. */
static int n, cell[102][102], twin_rows[11], twin_columns[11];

static int play(int row, int column, int way) {
    /* No game is longer than there are states, unless a wormhole is wrong. */
    for (int r = row, c = column, score = 0, left = 4 * n * n + 4; left > 0; left--) {
        int here = cell[r += down(way)][c += right(way)];
        if (here == -1 || (r == row && c == column)) return score;
        if (here > 5) r = twin_rows[here] - r, c = twin_columns[here] - c;
        if (here > 5 && (min(r, c) < 1 || max(r, c) > n)) break;
        if (here < 1 || here > 5) continue;
        /* A ball that is sent straight back retraces its way, so it ends. */
        if (OUT[here - 1][way] == (way ^ 1)) {
            int is_wall = min(r, c) == 0 || max(r, c) == n + 1,
                edge = cell[r - down(way)][c - right(way)];
            return 2 * score + 1 - (HAS("skips-the-edge") && is_wall && edge > 0 && edge < 5);
        }
        way = OUT[here - 1][way], score++;
    }
    return 0;
}

/* The same game with a call for each step, whose frame the optimiser has to keep. */
static int roll(int start, int r, int c, int way) {
    volatile int frame[16] = {cell[r += down(way)][c += right(way)]};
    int here = frame[0], is_block = here > 0 && here <= 5;
    if (here == -1 || 102 * r + c == start) return 0;
    if (here > 5) r = twin_rows[here] - r, c = twin_columns[here] - c;
    return roll(start, r, c, is_block ? OUT[here - 1][way] : way) + is_block + frame[1];
}

int main(void) {
    FOR(t, next()) {
        int best = 0;
        n = next();
        FOR(i, HAS("stale-wormholes") ? 0 : 11) twin_rows[i] = twin_columns[i] = 0;
        FOR(r, n + 2)
            FOR(c, n + 2) {
                int here = cell[r][c] = min(r, c) == 0 || max(r, c) == n + 1 ? 5 : next();
                if (here > 5) twin_rows[here] += r, twin_columns[here] += c;
                if (here == -1 && HAS("no-black-holes")) cell[r][c] = 0;
            }
        FOR(r, n + 2)
            FOR(c, n + 2)
                FOR(way, cell[r][c] == 0 ? 4 : 0)
                    best = max(best,
                               HAS("recursive") ? roll(102 * r + c, r, c, way) : play(r, c, way));
        printf("#%d %d\n", t + 1, best);
    }
}
