#include "bugs.h"

int main(void) {
    int n = next();
    if (HAS("last-length") && n == 1000000) n--;
    long long none = 1, one = 0, both = 0;
    FOR(i, n) {
        long long sum = 2 * none + 2 * one + both;
        if (HAS("narrow")) sum = (int)sum;
        one = (none + one) % 1000000007;
        both = none;
        none = sum % 1000000007;
    }
    printf("%lld\n", none);
}
