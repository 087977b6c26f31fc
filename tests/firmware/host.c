/* Files, the command line and the exit status, by semihosting. */
#include "board.h"

enum { OPEN = 0x01, WRITE = 0x05, READ = 0x06, SEEK = 0x0A, COMMAND_LINE = 0x15, EXIT = 0x20 };
enum { APPLICATION_EXIT = 0x20026 };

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

void host_say(const char *text) {
    static intptr_t errors = -1;
    if (errors == -1) {
        errors = host_open(HOST_CONSOLE, HOST_ERRORS);
    }
    host_write(errors, text, length_of(text));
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
    for (;;) {
        semihost(EXIT, (uintptr_t[]){APPLICATION_EXIT, status});
    }
}
