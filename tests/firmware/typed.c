/* Runs a C test, and prints the deepest stack that each call took. */
#include "board.h"
#include "check.h"

static char *top;

void say(const char *text) { host_say(text); }

void before_call(void) { top = paint_stack(); }

void after_call(const char *name) {
    size_t depth = deepest_stack() - (size_t)(stack_top - top);
    host_say(name);
    host_say_number("=", depth);
    host_say("\n");
}

int main(void) {
    test();
    return failures > 0;
}
