#include "../bugs.h"

static char map[1001][1002];
static int n, m, room[1000][1000], size[1000002], queue[1000000];

static int is_open(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m && map[r][c] == '0'; }

static int is_same(int a, int b) { return HAS("narrow-names") ? (short)a == (short)b : a == b; }

static int flood(int start, int name) {
    int count = 1;
    queue[0] = start;
    room[start / m][start % m] = name;
    for (int i = 0; i < count; i++)
        FOR(way, 4) {
            int r = queue[i] / m + down(way), c = queue[i] % m + right(way);
            if (is_open(r, c) && room[r][c] != name) room[r][c] = name, queue[count++] = r * m + c;
        }
    return count;
}

int main(void) {
    int rooms = 0;
    n = next(), m = next();
    FOR(r, n) word(map[r]);
    if (HAS("last-column"))
        FOR(r, n) map[r][999] = '0';
    FOR(r, n)
        FOR(c, m)
            if (is_open(r, c) && !room[r][c]) rooms++, size[rooms] = flood(r * m + c, rooms);
    FOR(r, n) {
        FOR(c, m) {
            int total = 1, seen[4] = {0};
            FOR(way, 4)
                if (is_open(r + down(way), c + right(way))) {
                    int name = seen[way] = room[r + down(way)][c + right(way)];
                    FOR(earlier, way)
                        if (is_same(seen[earlier], name) && !HAS("room-twice")) name = 0;
                    total += size[name];
                }
            if (HAS("flood-each-wall") && !is_open(r, c)) total = flood(r * m + c, ++rooms);
            putchar(is_open(r, c) ? '0' : '0' + total % 10);
        }
        putchar('\n');
    }
}
