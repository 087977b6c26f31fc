/* RV32IMAC, in machine mode. */
#include "board.h"

#define WITH_CSR(code) ".option push\n.option arch, +zicsr\n" code "\n.option pop"

__attribute__((section(".boot"), naked)) void reset(void) {
    __asm__(
        WITH_CSR("la sp, stack_top\n la t0, 1f\n csrw mtvec, t0\n j start\n"
                 ".balign 4\n 1: la sp, stack_top\n j fault"));
}

intptr_t semihost(uintptr_t operation, const uintptr_t *arguments) {
    register uintptr_t a0 __asm__("a0") = operation;
    register const uintptr_t *a1 __asm__("a1") = arguments;
    /* The host knows the call by these three instructions, at full width and on one page. */
    __asm__ volatile(
        ".balign 16\n.option push\n.option norvc\n"
        "slli zero, zero, 0x1f\n ebreak\n srai zero, zero, 7\n.option pop"
        : "+r"(a0)
        : "r"(a1)
        : "memory");
    return (intptr_t)a0;
}

uint64_t instructions(void) {
    uint32_t high, low, again;
    do {
        __asm__ volatile(WITH_CSR("csrr %0, minstreth\n csrr %1, minstret\n csrr %2, minstreth")
                         : "=r"(high), "=r"(low), "=r"(again));
    } while (high != again);
    return ((uint64_t)high << 32 | low) >> ICOUNT_SHIFT;
}
