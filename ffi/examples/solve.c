/* solve PROBLEM < input: prints the judge's output, as `puri solve` does. */
#include <puri.h>
#include <stdio.h>
#include <stdlib.h>

static int32_t read_input(void *context, char *buffer, size_t capacity, size_t *count) {
    (void)context;
    *count = fread(buffer, 1, capacity, stdin);
    return ferror(stdin);
}

static int32_t write_output(void *context, const char *text, size_t length) {
    (void)context;
    return fwrite(text, 1, length, stdout) != length || fflush(stdout) != 0;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: solve PROBLEM < input\n", stderr);
        return 2;
    }
    /* Only what the largest case needs is ever touched. */
    size_t size = (size_t)512 << 20;
    void *scratch;
    while ((scratch = malloc(size)) == NULL && size > 0) {
        size /= 2;
    }

    puri_error error;
    puri_status status =
        puri_solve_stream(argv[1], read_input, write_output, NULL, scratch, size, &error);
    free(scratch);

    char text[PURI_ERROR_TEXT_SIZE];
    if (error.cause[0] != '\0' && puri_error_text(&error, text, sizeof text) == PURI_OK) {
        fprintf(stderr, "%s: %s\n", status == PURI_OK ? "warning" : "error", text);
    }
    return status == PURI_OK ? 0 : error.line > 0 ? 1 : 2;
}
