/* A wrong program for swea-1952, kept as a learner would keep it. It never buys a year's pass. */
#include <stdio.h>

static int min(int a, int b) { return a < b ? a : b; }

int main(void) {
    if (!freopen("res/input.txt", "r", stdin)) return 1;
    int count, day, month, quarter, year, days;
    if (scanf("%d", &count) != 1) return 1;
    for (int number = 1; number <= count; number++) {
        int costs[15] = {0};
        if (scanf("%d %d %d %d", &day, &month, &quarter, &year) != 4) return 1;
        for (int i = 3; i < 15 && scanf("%d", &days) == 1; i++) {
            costs[i] = min(costs[i - 1] + min(days * day, month), costs[i - 3] + quarter);
        }
        printf("#%d %d\n", number, costs[14]);
    }
}
