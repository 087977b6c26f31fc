#include "../bugs.h"

enum { FAR = 99 };

int main(void) {
    FOR(t, next()) {
        int digits = next(), operators = next(), limit = next(), keys = 0, signs = 0;
        int numbers[1000], typed[1000], cost[1000], count = 0;
        FOR(i, digits) keys |= 1 << next();
        FOR(i, operators) signs |= 1 << next();
        int target = next();
        FOR(v, 1000) {
            cost[v] = typed[v] =
                keys >> v % 10 & 1 ? min(FAR, 1 + (v < 10 ? 0 : typed[v / 10])) : FAR;
            if (typed[v] < FAR) numbers[count++] = v;
        }
        for (int spent = 1; spent < min(limit, cost[target]) - 1; spent++)
            FOR(a, 1000)
                FOR(i, cost[a] == spent ? count : 0) {
                    int b = numbers[i], results[] = {a + b, a - b, a * b, b ? a / b : -1};
                    FOR(sign, 4)
                        if (signs >> (sign + 1) & 1 && results[sign] >= HAS("no-zero") &&
                            results[sign] < 1000) {
                            cost[results[sign]] = min(cost[results[sign]], spent + 1 + typed[b]);
                        }
                }
        int touches = typed[target] < FAR ? typed[target] : cost[target] + 1;
        printf("#%d %d\n", t + 1, touches > limit - HAS("at-the-limit") ? -1 : touches);
    }
}
