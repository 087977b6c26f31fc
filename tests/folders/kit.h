/* What the programs of these problem folders share. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOR(i, count) for (int i = 0, i##_end = (count); i < i##_end; i++)

static inline int next(void) {
    int value;
    if (scanf("%d", &value) != 1) exit(1);
    return value;
}

/* For generators. */
static inline void seed(char **arguments) { srand((unsigned)atoi(arguments[1])); }
static inline int roll(int low, int high) { return low + rand() % (high - low + 1); }

/* For validators, which take nothing but the exact form. */
static inline void require(int holds) {
    if (holds) return;
    fputs("not legal\n", stderr);
    exit(3);
}

static inline int number(int low, int high, char after) {
    int value = 0, digits = 0, c;
    while ((c = getchar()) >= '0' && c <= '9' && digits++ < 9) value = 10 * value + c - '0';
    require(digits > 0 && c == after && low <= value && value <= high);
    return value;
}

/* Reads a line of some letters, and gives its length. */
static inline int letters(const char *alphabet) {
    int length = 0;
    for (int c; (c = getchar()) != '\n'; length++) require(c > 0 && strchr(alphabet, c));
    return length;
}

/* A list is a count from 1 to 200, and a line of values from 1 to 1000. */
static inline void print_list(void) {
    int count = roll(20, 200);
    printf("%d\n", count);
    FOR(i, count) printf("%d%c", roll(1, 1000), i + 1 < count ? ' ' : '\n');
}

static inline void require_list(void) {
    int count = number(1, 200, '\n');
    FOR(i, count) number(1, 1000, i + 1 < count ? ' ' : '\n');
}
