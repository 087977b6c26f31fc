/* The sum of each of several lists. */
#include "../kit.h"

int main(void) {
    int sum = 0;
    FOR(list, next()) {
        sum = 0;
        FOR(i, next()) sum += next();
        printf("%d\n", sum);
    }
}
