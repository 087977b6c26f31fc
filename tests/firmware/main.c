/* Solves a file on a microcontroller, with no heap and no C library. The command line is
 * PROBLEM FILE. With -DHANDLE=puri_problem_swea_1949, it holds that one problem alone.
 *
 * Your own firmware would give puri_solve_stream one static block. This one measures the least
 * that serves: it starts with a buffer alone, and starts over with as much as each error asks for.
 */
#include <puri.h>

#include "board.h"

struct streams {
    intptr_t input, output;
    /* The output of this pass so far, and the most that any pass has sent. */
    uint64_t written, sent;
};

static int32_t read_input(void *context, char *buffer, size_t capacity, size_t *count) {
    const struct streams *streams = context;
    return host_read(streams->input, buffer, capacity, count);
}

static int32_t write_output(void *context, const char *text, size_t length) {
    struct streams *streams = context;
    streams->written += length;
    if (streams->written <= streams->sent) {
        return 0;
    }
    size_t news = (size_t)(streams->written - streams->sent);
    streams->sent = streams->written;
    return host_write(streams->output, text + length - news, news);
}

__attribute__((noinline)) static void say_error(const puri_error *error) {
    char text[PURI_ERROR_TEXT_SIZE];
    if (error->cause[0] != '\0' && puri_error_text(error, text, sizeof text) == PURI_OK) {
        host_say(error->status == PURI_OK ? "warning: " : "error: ");
        host_say(text);
        host_say("\n");
    }
}

int main(void) {
    char problem[64], *path = problem;
    if (host_command_line(problem, sizeof problem) != 0) {
        host_say("error: the command line is too long\n");
        return 2;
    }
    while (*path != '\0' && *path++ != ' ') {
    }
    path[-1] = '\0';
    struct streams streams = {host_open(path, HOST_READ), host_open(HOST_CONSOLE, HOST_OUTPUT), 0,
                              0};

    puri_error error = {.needed = 512};
    size_t scratch_size;
    uint64_t spent;
    do {
        if (host_rewind(streams.input) != 0) {
            host_say("error: cannot read the input\n");
            return 2;
        }
        scratch_size = (size_t)error.needed;
        streams.written = 0;
        spent = instructions();
#ifdef HANDLE
        puri_problem_solve_stream(HANDLE(), read_input, write_output, &streams, bss_end,
                                  scratch_size, &error);
#else
        puri_solve_stream(problem, read_input, write_output, &streams, bss_end, scratch_size,
                          &error);
#endif
        spent = instructions() - spent;
    } while (error.status == PURI_ERROR_SCRATCH && error.needed <= (size_t)(ram_end - bss_end));
    say_error(&error);

    size_t stack = deepest_stack();
    host_say_number("ram=", (size_t)(bss_end - data_start) + scratch_size + stack);
    host_say_number(" stack=", stack);
    host_say_number(" flash=",
                    (size_t)(data_image - flash_start) + (size_t)(data_end - data_start));
    host_say_number(" instructions=", spent);
    host_say("\n");
    return error.status == PURI_OK ? 0 : error.status == PURI_ERROR_PROBLEM ? 2 : 1;
}
