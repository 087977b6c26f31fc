/* The functions of Visual Studio's C library that learners use, for compilers that lack them. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* As scanf, but a size follows the pointer of each %s, %c and %[. So each conversion goes alone. */
static inline int puri_scan(FILE *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = 0, result = 1;
    while (*format != '\0' && result == 1) {
        const char *end = format;
        while ((end = strchr(end, '%')) != NULL && (end[1] == '%' || end[1] == '*')) end += 2;
        char part[256];
        if (end == NULL) {
            int read = 0;
            snprintf(part, sizeof part, "%s%%n", format);
            result = fscanf(file, part, &read) == EOF ? EOF : 0;
            break;
        }
        end += 1 + strspn(end + 1, "0123456789hljztL");
        char kind = *end;
        if (kind == '[') end = strchr(end + 2 + (end[1] == '^'), ']');
        if (kind == '\0' || end == NULL) break;
        snprintf(part, sizeof part, "%.*s", (int)(end + 1 - format), format);
        format = end + 1;
        result = fscanf(file, part, va_arg(arguments, void *));
        count += result == 1;
        if (strchr("sc[", kind) != NULL) (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
    return count == 0 && result == EOF ? EOF : count;
}

static inline int puri_open(FILE **result, FILE *file) { return (*result = file) == NULL; }

#define scanf_s(...) puri_scan(stdin, __VA_ARGS__)
#define fscanf_s puri_scan
#define printf_s printf
#define fopen_s(result, path, mode) puri_open(result, fopen(path, mode))
#define freopen_s(result, path, mode, stream) puri_open(result, freopen(path, mode, stream))
