#include "../bugs.h"

int main(void) {
    int power = 1;
    FOR(t, 10) {
        int number = next(), base = next(), exponent = next();
        if (!HAS("not-reset")) power = 1;
        FOR(i, exponent) power = (int)((unsigned)power * base);
        printf("#%d %d\n", number, HAS("narrow") ? (short)power : power);
    }
}
