/* The firmware's host.c, against hosts with and without the two optional features. */
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "../firmware/board.h"

enum { FEATURES_FILE = 7, ERRORS_FILE = 8 };

/* "none" for a host with no file of features, or else the byte of features, in decimal. */
static const char *features;
static uintptr_t said_by, ended_by, reason;
static jmp_buf ended;

intptr_t semihost(uintptr_t operation, const uintptr_t *arguments) {
    switch (operation) {
        case 0x01: /* open */
            if (strcmp((const char *)arguments[0], HOST_CONSOLE) == 0) {
                return ERRORS_FILE;
            }
            return strcmp(features, "none") == 0 ? -1 : FEATURES_FILE;
        case 0x06: /* read */
            memcpy((char *)arguments[1], (char[]){'S', 'H', 'F', 'B', (char)atoi(features)}, 5);
            return (intptr_t)arguments[2] - 5;
        case 0x04: /* write to the debug console */
        case 0x05: /* write to a file */
            said_by = operation;
            return 0;
        case 0x18: /* exit */
        case 0x20: /* exit with a status */
            ended_by = operation;
            reason = operation == 0x18 ? (uintptr_t)arguments : arguments[1];
            longjmp(ended, 1);
    }
    return 0;
}

int main(void) {
    features = getenv("FEATURES");
    host_say("hello");
    if (setjmp(ended) == 0) {
        host_exit(3);
    }
    const int bits = atoi(features);
    const int ends_well =
        bits & 1 ? ended_by == 0x20 && reason == 3 : ended_by == 0x18 && reason == 0x20023;
    return ends_well && said_by == (bits & 2 ? 0x05 : 0x04) ? 0 : 1;
}
