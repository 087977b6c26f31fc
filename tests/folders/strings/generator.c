#include "../kit.h"

int main(int count, char **arguments) {
    require(count > 1);
    seed(arguments);
    FOR(i, roll(100, 200)) putchar(roll('a', 'c'));
    puts("");
}
