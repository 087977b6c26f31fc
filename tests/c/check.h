/* What the C tests share. Each is a program of its own. Those that also run as firmware use no C
 * library. */
#ifndef CHECK_H
#define CHECK_H

#include <puri.h>

#define TEXT_OF(x) #x
#define LINE_TEXT(line) TEXT_OF(line)
#define CHECK(truth) check(truth, __FILE__ ":" LINE_TEXT(__LINE__) ": " #truth "\n")

/* Calls a function with the shared error record. Both must give the status. */
#define GIVES(expected, function, ...)                                               \
    (before_call(), returned = function(__VA_ARGS__, &error), after_call(#function), \
     check(returned == (expected) && error.status == (expected),                     \
           __FILE__ ":" LINE_TEXT(__LINE__) ": " #function " does not give " #expected "\n"))
#define OK(...) GIVES(PURI_OK, __VA_ARGS__)
#define NO_POINTER(...) GIVES(PURI_ERROR_NULL, __VA_ARGS__)
#define INVALID(...) GIVES(PURI_ERROR_INVALID, __VA_ARGS__)
#define TOO_LARGE(...) GIVES(PURI_ERROR_TOO_LARGE, __VA_ARGS__)
#define STOPPED(...) GIVES(PURI_ERROR_STOPPED, __VA_ARGS__)
#define NEEDS(size, status, ...) (GIVES(status, __VA_ARGS__), CHECK(error.needed == (size)))

/* The arguments for dirty, misaligned scratch of just this size; and for one byte less. */
#define SCRATCH(size) dirty(size), size
#define SHORT(size) dirty((size)-1), (size)-1
/* The arguments for a callback that keeps what it is given, and for one that stops at once. */
#define KEEP(type) keep_##type, forget()
#define STOP(type) keep_##type, (forget(), NULL)
#define KEEPER(type)                                              \
    static int32_t keep_##type(void *context, const type *item) { \
        return keep(context, item, sizeof *item);                 \
    }
#define KEPT(type) ((const type *)kept_items())

/* Holds a macro that sizes a static array to its function, which gets the other arguments. */
#define BOUNDS(bound, function, ...)                                          \
    do {                                                                      \
        size_t exact;                                                         \
        CHECK(function(__VA_ARGS__, &exact) == PURI_OK && exact <= (bound) && \
              (bound) <= exact + 24);                                         \
    } while (0)
/* Every size up to 40, and then ever fewer. */
#define EACH(n, most) for (size_t n = 1; n <= (most); n += n < 40 ? 1 : n / 3)

/* The arguments for a string with no NUL. */
#define TEXT(literal) literal, sizeof literal - 1

/* Twice this overflows. */
#define HUGE (SIZE_MAX / 2 + 2)

extern int failures;
extern puri_status returned;
extern puri_error error;
extern size_t kept_count;

void check(int truth, const char *complaint);
void *dirty(size_t size);
void *forget(void);
const void *kept_items(void);
int32_t keep(void *context, const void *item, size_t size);
int same(const void *a, const void *b, size_t size);

/* From each test. */
void test(void);

/* From whoever holds main. */
void say(const char *text);
void before_call(void);
void after_call(const char *name);

#endif
