/* The walls that have another below and to the right. */
#include "../kit.h"

int main(void) {
    char rows[31][32] = {{0}};
    int height = next(), width = next(), walls = 0;
    FOR(y, height) require(scanf("%31s", rows[y]) == 1);
    FOR(y, height)
        FOR(x, width) walls += rows[y][x] == '#' && rows[y + 1][x + 1] == '#';
    printf("%d\n", walls);
}
