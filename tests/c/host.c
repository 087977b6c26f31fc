/* Runs the C tests on this machine, and then two threads at once, each on a painted stack. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

enum { SIDE = 200, MOST_STACK = 6 << 10, PAINTED = 32 << 10, PAINT = 0xC5 };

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

/* One row of walls with one room below it; each thread has a map of another height. */
static void *find_rooms(void *argument) {
    size_t height = *(size_t *)argument, least, best;
    uint8_t *cells = calloc(height, SIDE);
    uint32_t *sizes = calloc(height * SIDE, sizeof *sizes);
    puri_map map = {cells, height, SIDE, SIDE, PURI_PACKING_BYTES, PURI_WALL_NONZERO};
    int is_right = puri_rooms_scratch_size(height, SIDE, &least, &best) == PURI_OK;
    void *scratch = malloc(best);
    memset(cells, 1, SIDE);
    for (size_t round = 0; round < 20; round++) {
        is_right &= puri_rooms_sizes(&map, scratch, round % 2 ? least : best, sizes, height * SIDE,
                                     NULL) == PURI_OK &&
                    sizes[round] == (height - 1) * SIDE + 1;
    }
    free(cells), free(sizes), free(scratch);
    return is_right ? argument : NULL;
}

int main(int argc, char **argv) {
    measures_stack = argc > 1 && strcmp(argv[1], "--stack") == 0;
    test_grids();
    test_numbers();
    test_texts();

    size_t heights[] = {150, 201};
    pthread_t threads[2];
    for (size_t i = 0; i < 2; i++) {
        CHECK(pthread_create(&threads[i], NULL, find_rooms, &heights[i]) == 0);
    }
    for (size_t i = 0; i < 2; i++) {
        void *result = NULL;
        CHECK(pthread_join(threads[i], &result) == 0 && result == &heights[i]);
    }
    return failures > 0;
}
