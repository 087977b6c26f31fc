/* Each program here is right, unless it is compiled with -DBUG='"name"'. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef BUG
#define BUG ""
#endif
#define HAS(name) (strcmp(BUG, name) == 0)

static inline int next(void) {
    int value;
    if (scanf("%d", &value) != 1) exit(1);
    return value;
}

static inline void word(char *text) {
    if (scanf("%s", text) != 1) exit(1);
}

static inline int max(int a, int b) { return a > b ? a : b; }
static inline int min(int a, int b) { return a < b ? a : b; }

/* Up, down, left, right: the opposite of a way is way ^ 1. */
static inline int down(int way) { return (way == 1) - (way == 0); }
static inline int right(int way) { return (way == 3) - (way == 2); }

#define FOR(i, count) for (int i = 0, i##_end = (count); i < i##_end; i++)
