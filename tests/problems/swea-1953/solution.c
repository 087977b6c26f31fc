#include "../bugs.h"

static const int OPENINGS[] = {0, 15, 3, 12, 9, 10, 6, 5};
static int type[50][50], hour[50][50], queue[2500];

int main(void) {
    FOR(t, next()) {
        int n = next(), m = next(), row = next(), column = next(), hours = next(), count = 1;
        FOR(r, n)
            FOR(c, m) type[r][c] = next();
        if (!HAS("not-reset")) memset(hour, 0, sizeof hour);
        queue[0] = row * m + column, hour[row][column] = 1;
        for (int i = 0; i < count; i++)
            FOR(way, 4) {
                int r = queue[i] / m, c = queue[i] % m, y = r + down(way), x = c + right(way);
                if (y < 0 || y >= n || x < 0 || x >= m || hour[y][x] || hour[r][c] == hours)
                    continue;
                int back = HAS("one-way") ? type[y][x] != 0 : OPENINGS[type[y][x]] >> (way ^ 1) & 1;
                if (back && OPENINGS[type[r][c]] >> way & 1)
                    hour[y][x] = hour[r][c] + 1, queue[count++] = y * m + x;
            }
        printf("#%d %d\n", t + 1, count);
    }
}
