/* Counts a pattern in a stream that arrives in pieces, in a fixed block of memory. */
#include <inttypes.h>
#include <puri.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    static unsigned char state[PURI_COUNTER_JUDGE_SIZE]; /* for a pattern of up to 10 bytes */
    const char *packets[] = {"$GPGGA,12*4F $GP", "GGA,13*4E $GPRMC,9*01 $G", "PG", "GA"};
    uint64_t count;
    puri_error error;

    puri_counter_init("$GPGGA", 6, PURI_OVERLAP_FORBIDDEN, state, sizeof state, &error);
    for (size_t i = 0; i < 4 && error.status == PURI_OK; i++) {
        puri_counter_feed(state, sizeof state, packets[i], strlen(packets[i]), &error);
    }
    if (error.status != PURI_OK || puri_counter_result(state, sizeof state, &count, &error)) {
        fprintf(stderr, "%s\n", error.cause);
        return 1;
    }
    printf("%" PRIu64 " fixes\n", count); /* 3 fixes */
    return 0;
}
