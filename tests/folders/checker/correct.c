/* The place of any value of a list that is its greatest. */
#include "../kit.h"

int main(void) {
    int most = 0, place = 0;
    FOR(i, next()) {
        int value = next();
        if (value > most) most = value, place = i + 1;
    }
    printf("%d\n", place);
}
