/* The pairs of a list that are out of order. */
#include "../kit.h"

int main(void) {
    int values[200], count = next(), pairs = 0;
    FOR(i, count) {
        values[i] = next();
        FOR(j, i) pairs += values[j] > values[i];
    }
    printf("%d\n", pairs);
}
