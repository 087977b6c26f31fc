/* From reset to main, with the stack painted so that its depth can be read afterward. */
#include "board.h"

enum { PAINT = 0xC5, EXIT_FAULT = 3 };

void start(void) {
    for (volatile char *byte = data_start; byte < bss_end; byte++) {
        *byte = byte < data_end ? data_image[byte - data_start] : 0;
    }
    /* The top of the stack is in use, by this function. */
    for (volatile char *byte = stack_bottom; (uintptr_t)byte < (uintptr_t)stack_top - 128; byte++) {
        *byte = (char)PAINT;
    }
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
