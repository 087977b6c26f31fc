#include "../bugs.h"

int main(void) {
    static char board[100][101];
    FOR(t, 10) {
        int number = next(), best = 1;
        FOR(r, 100) word(board[r]);
        FOR(turned, HAS("rows-only") ? 1 : 2)
            FOR(line, 100)
                FOR(centre, 199) {
                    int a = centre / 2, b = (centre + 1) / 2;
                    while (a >= 0 && b < 100 &&
                           (turned ? board[a][line] == board[b][line]
                                   : board[line][a] == board[line][b]))
                        a--, b++;
                    best = max(best, b - a - 1);
                }
        printf("#%d %d\n", number, HAS("whole-line") ? min(best, 99) : best);
    }
}
