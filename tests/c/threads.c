/* Two threads call the library at once. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

enum { SIDE = 200 };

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

void test(void) {
    size_t heights[] = {150, 201};
    pthread_t threads[2];
    for (size_t i = 0; i < 2; i++) {
        CHECK(pthread_create(&threads[i], NULL, find_rooms, &heights[i]) == 0);
    }
    for (size_t i = 0; i < 2; i++) {
        void *result = NULL;
        CHECK(pthread_join(threads[i], &result) == 0 && result == &heights[i]);
    }
}
