/* Runs a C test on this machine; with --stack, each call on a painted stack. */
#include <stdio.h>
#include <string.h>

#include "check.h"

enum { MOST_STACK = 6 << 10, PAINTED = 32 << 10, PAINT = 0xC5 };

static int measures_stack;
static uintptr_t painted;

void say(const char *text) { fputs(text, stderr); }

/* The area that this paints is where the next call's stack will be. */
__attribute__((noinline)) void before_call(void) {
    volatile unsigned char area[PAINTED];
    for (size_t i = 0; measures_stack && i < PAINTED; i++) {
        area[i] = PAINT;
    }
    painted = (uintptr_t)area;
}

void after_call(const char *name) {
    size_t untouched = 0;
    while (measures_stack && ((volatile unsigned char *)painted)[untouched] == PAINT) {
        untouched++;
    }
    if (measures_stack && PAINTED - untouched > MOST_STACK) {
        fprintf(stderr, "%s took %zu bytes of stack\n", name, PAINTED - untouched);
        failures++;
    }
}

int main(int argc, char **argv) {
    measures_stack = argc > 1 && strcmp(argv[1], "--stack") == 0;
    test();
    return failures > 0;
}
