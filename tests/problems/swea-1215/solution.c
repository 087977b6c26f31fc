#include "../bugs.h"

int main(void) {
    char board[8][9];
    FOR(t, 10) {
        int length = next(), count = 0;
        FOR(r, 8) word(board[r]);
        FOR(line, 8)
            FOR(start, 9 - length) {
                int across = 1, along = !(HAS("last-column") && line == 7);
                FOR(i, HAS("inner-pair") ? (length - 1) / 2 : length / 2) {
                    across &= board[line][start + i] == board[line][start + length - 1 - i];
                    along &= board[start + i][line] == board[start + length - 1 - i][line];
                }
                count += across + along;
            }
        printf("#%d %d\n", t + 1, count);
    }
}
