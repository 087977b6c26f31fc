#include "../kit.h"

int main(int count, char **arguments) {
    require(count > 1);
    seed(arguments);
    int height = roll(10, 30), width = roll(10, 30);
    printf("%d %d\n", height, width);
    FOR(y, height) {
        FOR(x, width) putchar(".#"[roll(0, 1)]);
        puts("");
    }
}
