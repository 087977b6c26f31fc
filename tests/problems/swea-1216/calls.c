/* The C functions of swea-1216. */
#include "check.h"

void test(void) {
    size_t size;
    const uint8_t *board = (const uint8_t *)"ABA.BBC.AAC";
    puri_window window;
    CHECK(puri_palindromes_scratch_size(3, 3, &size) == PURI_OK);
    OK(puri_palindromes_longest, board, 3, 3, 4, SCRATCH(size), &window);
    CHECK(window.length == 3 && window.direction == PURI_ACROSS && window.at.row == 0);
    NO_POINTER(puri_palindromes_longest, board, 3, 3, 4, SCRATCH(size), NULL);
}
