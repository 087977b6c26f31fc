#include <puri.h>

size_t neighbour_length(uint32_t number);

int main(void) {
    char output[8];
    size_t length = 0;
    puri_solve_text("14852", "4", 1, NULL, 0, output, sizeof output, &length, NULL);
    return length != neighbour_length(123);
}
