#include "check.h"

enum { KEPT_WORDS = 32, ROOM = 4096 };

int failures;
puri_status returned;
puri_error error;
static uint64_t kept[KEPT_WORDS];
size_t kept_count;

void check(int truth, const char *complaint) {
    if (!truth) {
        failures++;
        say(complaint);
    }
}

#if __STDC_HOSTED__
#include <stdlib.h>

/* From the heap and never written, so that Valgrind sees any use of it or of what lies past it. */
void *dirty(size_t size) {
    static char *block;
    static size_t turn;
    size_t offset = turn++ % 8;
    free(block);
    block = malloc(offset + size);
    return block + offset;
}
#else
void *dirty(size_t size) {
    static volatile char block[ROOM + 8];
    static size_t turn;
    CHECK(size <= ROOM);
    for (size_t i = 0; i < sizeof block; i++) {
        block[i] = (char)(turn + 31 * i);
    }
    return (char *)block + turn++ % 8;
}
#endif

void *forget(void) {
    kept_count = 0;
    return kept;
}

const void *kept_items(void) { return kept; }

int32_t keep(void *context, const void *item, size_t size) {
    CHECK((kept_count + 1) * size <= sizeof kept);
    for (size_t i = 0; i < size; i++) {
        ((volatile char *)kept)[kept_count * size + i] = ((const char *)item)[i];
    }
    kept_count++;
    return context == NULL;
}

int same(const void *a, const void *b, size_t size) {
    while (size > 0 && ((const char *)a)[size - 1] == ((const char *)b)[size - 1]) {
        size--;
    }
    return size == 0;
}
