/* A program for the problem of cli/examples/own_problem.rs, which tries every stretch. */
#include "../problems/bugs.h"

int main(void) {
    FOR(t, next()) {
        int n = next(), before[1001] = {0}, best = HAS("takes-nothing") ? 0 : -99;
        FOR(end, n) {
            before[end + 1] = before[end] + next();
            FOR(start, end + 1) best = max(best, before[end + 1] - before[start]);
        }
        printf("#%d %d\n", t + 1, best);
    }
}
