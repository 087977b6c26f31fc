#include "../bugs.h"

struct wall {
    char cell[15][12];
};
static int w, h, best;

/* Gives how many bricks go. */
static int hit(struct wall *wall, int r, int c) {
    int value = wall->cell[r][c], gone = 1;
    wall->cell[r][c] = 0;
    struct wall before, *seen = HAS("counts-twice") ? (before = *wall, &before) : wall;
    FOR(way, 4)
        for (int i = 1, y = r, x = c; i < value; i++) {
            y += down(way), x += right(way);
            if (y < 0 || y >= h || x < 0 || x >= w) break;
            if (!wall->cell[y][x] && HAS("stops-at-a-gap")) break;
            if (seen->cell[y][x]) gone += hit(wall, y, x);
        }
    return gone;
}

static void search(struct wall *wall, int shots, int left) {
    if (shots == 0 || (left == 0 && !HAS("clears-early"))) best = min(best, left);
    FOR(column, shots > 0 && best > 0 ? w : 0) {
        struct wall copy = *wall, *after = HAS("no-copy") ? wall : &copy;
        int top = 0;
        while (top < h && !after->cell[top][column]) top++;
        if (top == h && HAS("stops-at-an-empty-column")) break;
        if (top == h) continue;
        int gone = hit(after, top, column);
        FOR(c, shots > 1 && gone > 1 ? w : 0)
            for (int from = h - 1, to = h - 1; from >= 0; from--) {
                char value = after->cell[from][c];
                if (value) after->cell[from][c] = 0, after->cell[to--][c] = value;
            }
        search(after, shots - 1, left - gone);
    }
}

int main(void) {
    FOR(t, next()) {
        struct wall wall;
        int shots = next(), bricks = 0;
        w = next(), h = next(), best = 999;
        FOR(r, h)
            FOR(c, w) bricks += (wall.cell[r][c] = (char)next()) > 0;
        search(&wall, shots, bricks);
        printf("#%d %d\n", t + 1, best);
    }
}
