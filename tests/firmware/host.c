/* Files, the command line and the exit status, by semihosting. */
#include "board.h"

enum {
    OPEN = 0x01,
    CLOSE = 0x02,
    WRITE_TO_DEBUGGER = 0x04,
    WRITE = 0x05,
    READ = 0x06,
    SEEK = 0x0A,
    COMMAND_LINE = 0x15,
    EXIT = 0x18,
    EXIT_WITH_STATUS = 0x20
};
enum { RUN_TIME_ERROR = 0x20023, APPLICATION_EXIT = 0x20026 };
/* The optional features, as bits. */
enum { HAS_EXIT_WITH_STATUS = 1, HAS_STANDARD_ERROR = 2 };

static size_t length_of(const char *text) {
    size_t length = 0;
    while (text[length] != '\0') {
        length++;
    }
    return length;
}

int host_command_line(char *line, size_t capacity) {
    return semihost(COMMAND_LINE, (uintptr_t[]){(uintptr_t)line, capacity}) != 0;
}

intptr_t host_open(const char *path, enum host_mode mode) {
    return semihost(OPEN, (uintptr_t[]){(uintptr_t)path, mode, length_of(path)});
}

int host_rewind(intptr_t file) { return semihost(SEEK, (uintptr_t[]){file, 0}) != 0; }

int host_read(intptr_t file, char *buffer, size_t capacity, size_t *count) {
    size_t unread = semihost(READ, (uintptr_t[]){file, (uintptr_t)buffer, capacity});
    *count = capacity - unread;
    return unread > capacity;
}

int host_write(intptr_t file, const char *text, size_t length) {
    return semihost(WRITE, (uintptr_t[]){file, (uintptr_t)text, length}) != 0;
}

/* A host lists its optional features in a file, after four magic bytes. An old one has no file. */
static int has_feature(int bit) {
    const intptr_t file = host_open(":semihosting-features", HOST_READ);
    if (file == -1) {
        return 0;
    }
    char bytes[5];
    size_t count;
    const int is_whole = host_read(file, bytes, sizeof bytes, &count) == 0 && count == sizeof bytes;
    semihost(CLOSE, (uintptr_t[]){file});
    return is_whole && bytes[0] == 'S' && bytes[1] == 'H' && bytes[2] == 'F' && bytes[3] == 'B' &&
           (bytes[4] & bit) != 0;
}

void host_say(const char *text) {
    static intptr_t errors = -1;
    if (errors == -1 && has_feature(HAS_STANDARD_ERROR)) {
        errors = host_open(HOST_CONSOLE, HOST_ERRORS);
    }
    if (errors == -1) {
        semihost(WRITE_TO_DEBUGGER, (const uintptr_t *)text);
    } else {
        host_write(errors, text, length_of(text));
    }
}

void host_say_number(const char *label, uint64_t number) {
    char digits[21], *first = &digits[20];
    *first = '\0';
    do {
        *--first = '0' + number % 10;
    } while ((number /= 10) > 0);
    host_say(label);
    host_say(first);
}

void host_exit(int status) {
    if (has_feature(HAS_EXIT_WITH_STATUS)) {
        semihost(EXIT_WITH_STATUS, (uintptr_t[]){APPLICATION_EXIT, status});
    }
    /* On a 32-bit processor the plain call takes its reason in place of a pointer, and no status.
     */
    const uintptr_t reason = status == 0 ? APPLICATION_EXIT : RUN_TIME_ERROR;
    for (;;) {
        semihost(EXIT, (const uintptr_t *)reason);
    }
}
