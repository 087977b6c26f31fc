/* From reset to main, with the stack painted so that its depth can be read afterward. */
#include "board.h"

enum { PAINT = 0xC5, EXIT_FAULT = 3 };

__attribute__((noinline)) char *paint_stack(void) {
    char *top;
#ifdef __riscv
    __asm__ volatile("mv %0, sp" : "=r"(top));
#else
    __asm__ volatile("mov %0, sp" : "=r"(top));
#endif
    for (volatile char *byte = stack_bottom; byte < top; byte++) {
        *byte = (char)PAINT;
    }
    return top;
}

void start(void) {
    for (volatile char *byte = data_start; byte < bss_end; byte++) {
        *byte = byte < data_end ? data_image[byte - data_start] : 0;
    }
    paint_stack();
    host_exit(main());
}

void fault(void) {
    host_say("the processor has faulted\n");
    host_exit(EXIT_FAULT);
}

size_t deepest_stack(void) {
    const volatile char *byte = stack_bottom;
    while (*byte == (char)PAINT) {
        byte++;
    }
    return (size_t)(stack_top - byte);
}
