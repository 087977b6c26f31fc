/* The C functions of swea-1213. */
#include "check.h"

KEEPER(size_t)

static size_t size;
static uint64_t count;

static void matches(void) {
    CHECK(puri_matches_scratch_size(4097, &size) == PURI_ERROR_TOO_LARGE);
    CHECK(puri_matches_scratch_size(2, &size) == PURI_OK);
    OK(puri_matches_count, TEXT("aa"), NULL, 0, PURI_OVERLAP_ALLOWED, SCRATCH(size), &count);
    CHECK(count == 0);
    OK(puri_matches_count, TEXT("aa"), TEXT("aaaaa"), PURI_OVERLAP_ALLOWED, SCRATCH(size), &count);
    INVALID(puri_matches_count, TEXT(""), TEXT("a"), 0, SCRATCH(size), &count);
    INVALID(puri_matches_count, TEXT("aa"), TEXT("a"), 2, SCRATCH(size), &count);
    NO_POINTER(puri_matches_count, TEXT("aa"), NULL, 1, 0, SCRATCH(size), &count);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_matches_count, TEXT("aa"), TEXT("a"), 0, SHORT(size),
          &count);
    CHECK(count == 4);
    OK(puri_matches_witness, TEXT("aa"), TEXT("aaaaa"), PURI_OVERLAP_FORBIDDEN, SCRATCH(size),
       KEEP(size_t));
    CHECK(kept_count == 2 && KEPT(size_t)[1] == 2);
    STOPPED(puri_matches_witness, TEXT("a"), TEXT("aaaaa"), 0, SCRATCH(size), STOP(size_t));
    CHECK(kept_count == 1);
}

static void counter(void) {
    static char zeros[64];
    char pattern[] = "aba";
    CHECK(puri_counter_size(3, &size) == PURI_OK);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_counter_init, TEXT("aba"), 0, SHORT(size));
    char *state = dirty(size);
    OK(puri_counter_init, pattern, 3, PURI_OVERLAP_ALLOWED, state, size);
    pattern[0] = 'x';
    OK(puri_counter_feed, state, size, TEXT("ab"));
    OK(puri_counter_feed, state, size, NULL, 0);
    OK(puri_counter_feed, state, size, TEXT("abab"));
    OK(puri_counter_result, state, size, &count);
    CHECK(count == 2);
    OK(puri_counter_reset, state, size);
    OK(puri_counter_feed, state, size, TEXT("a"));
    OK(puri_counter_result, state, size, &count);
    CHECK(count == 0);
    NO_POINTER(puri_counter_feed, NULL, size, TEXT("a"));
    INVALID(puri_counter_reset, state, 1);
    INVALID(puri_counter_reset, zeros, sizeof zeros);
    INVALID(puri_counter_init, pattern, 3, 2, state, size);
    INVALID(puri_counter_result, state, size, &count);
}

void test(void) {
    matches();
    counter();
}
