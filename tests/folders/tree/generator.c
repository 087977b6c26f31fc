#include "../kit.h"

int main(int count, char **arguments) {
    require(count > 1);
    seed(arguments);
    int vertices = roll(50, 200);
    printf("%d\n", vertices);
    FOR(i, vertices - 1) printf("%d %d\n", vertices - i - 1, vertices - roll(0, i));
}
