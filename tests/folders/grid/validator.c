#include "../kit.h"

int main(void) {
    int height = number(1, 30, ' '), width = number(1, 30, '\n');
    FOR(y, height) require(letters(".#") == width);
    require(getchar() == EOF);
}
