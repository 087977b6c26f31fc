#include "../bugs.h"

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
    long long a = 1, b = 2, c = 7;
    FOR(i, HAS("negative-remainder") ? n : 0) {
        long long d = (3 * c + b - a) % 1000000007;
        none = a = b, b = c, c = d;
    }
    printf("%lld\n", none);
}
