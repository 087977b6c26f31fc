// A right program for boj-14852. It recurses a million deep, which the judge's stack allows.
#include <cstdio>

static long long known[1000001] = {1, 2, 7};

static long long tilings(int length) {
    if (length > 2 && known[length] == 0) {
        const long long last = tilings(length - 1), modulus = 1000000007;
        known[length] = (3 * last + known[length - 2] - known[length - 3] + modulus) % modulus;
    }
    return known[length];
}

int main() {
    int length;
    if (std::scanf("%d", &length) != 1) return 1;
    std::printf("%lld\n", tilings(length));
}
