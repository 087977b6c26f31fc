#include "../bugs.h"

static int n, cards[4], number[12], least, greatest;

static int apply(int kind, int a, int b) {
    if (kind == 3) return a / b - (HAS("floor-division") && a % b < 0);
    return kind == 0 ? a + b : kind == 1 ? a - b : a * b;
}

static void search(int i, int value) {
    if (i == n) least = min(least, value), greatest = max(greatest, value);
    FOR(kind, 4)
        FOR(copy, HAS("cards-as-distinct") ? cards[kind] : cards[kind] > 0) {
            cards[kind]--;
            search(i + 1, apply(kind, value, number[i]));
            cards[kind]++;
        }
}

int main(void) {
    FOR(t, next()) {
        n = next(), least = 100000000, greatest = HAS("greatest-from-zero") ? 0 : -least;
        FOR(kind, 4) cards[kind] = next();
        FOR(i, n) number[i] = next();
        search(1, number[0]);
        printf("#%d %d\n", t + 1, greatest - least);
    }
}
