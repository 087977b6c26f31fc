/* The C functions of swea-1215. */
#include "check.h"

KEEPER(puri_window)

void test(void) {
    size_t size;
    uint64_t total;
    const uint8_t *board = (const uint8_t *)"ABA.BBC.AAC";
    CHECK(puri_palindromes_scratch_size(10001, 1, &size) == PURI_ERROR_TOO_LARGE);
    CHECK(puri_palindromes_scratch_size(3, 3, NULL) == PURI_ERROR_NULL);
    CHECK(puri_palindromes_scratch_size(3, 3, &size) == PURI_OK);
    OK(puri_palindromes_count, board, 3, 3, 4, 3, SCRATCH(size), &total);
    INVALID(puri_palindromes_count, board, 3, 3, 4, 0, SCRATCH(size), &total);
    INVALID(puri_palindromes_count, board, 3, 0, 4, 3, SCRATCH(size), &total);
    TOO_LARGE(puri_palindromes_count, board, HUGE, 3, 4, 3, SCRATCH(size), &total);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_palindromes_count, board, 3, 3, 4, 3, SHORT(size), &total);
    NO_POINTER(puri_palindromes_count, NULL, 3, 3, 4, 3, SCRATCH(size), &total);
    CHECK(total == 2);
    OK(puri_palindromes_witness, board, 3, 3, 4, 3, SCRATCH(size), KEEP(puri_window));
    CHECK(kept_count == 2 && KEPT(puri_window)[1].direction == PURI_DOWN);
    STOPPED(puri_palindromes_witness, board, 3, 3, 4, 3, SCRATCH(size), STOP(puri_window));
}
