/* A wrong program for tests/folders/list. It takes equal values to be out of order. */
#include <stdio.h>

int main(void) {
    int values[200], count, pairs = 0;
    if (scanf("%d", &count) != 1) return 1;
    for (int i = 0; i < count && scanf("%d", &values[i]) == 1; i++) {
        for (int j = 0; j < i; j++) pairs += values[j] >= values[i];
    }
    printf("%d\n", pairs);
}
