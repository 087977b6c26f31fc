/* Cortex-M0 and Cortex-M4F. SysTick counts time, which the emulator ties to instructions. */
#include "board.h"

#define SYSTICK_CONTROL (*(volatile uint32_t *)0xE000E010)
#define SYSTICK_RELOAD (*(volatile uint32_t *)0xE000E014)
#define SYSTICK_VALUE (*(volatile uint32_t *)0xE000E018)
#define COPROCESSOR_ACCESS (*(volatile uint32_t *)0xE000ED88)

enum { PERIOD = 1 << 24, ENABLE_WITH_INTERRUPT = 7 };

static volatile uint32_t wraps;

static void count_wrap(void) { wraps++; }

void reset(void) {
#ifdef __ARM_FP
    COPROCESSOR_ACCESS |= 0xFu << 20;
    __asm__ volatile("dsb\n isb");
#endif
    SYSTICK_RELOAD = PERIOD - 1;
    SYSTICK_VALUE = 0;
    SYSTICK_CONTROL = ENABLE_WITH_INTERRUPT;
    start();
}

__attribute__((section(".boot"), used)) static const struct {
    char *stack;
    void (*handlers[15])(void);
} vectors = {stack_top, {reset, fault, fault, [14] = count_wrap}};

intptr_t semihost(uintptr_t operation, const uintptr_t *arguments) {
    register uintptr_t r0 __asm__("r0") = operation;
    register const uintptr_t *r1 __asm__("r1") = arguments;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
    return (intptr_t)r0;
}

uint64_t instructions(void) {
    uint32_t before, value;
    do {
        before = wraps;
        value = SYSTICK_VALUE;
    } while (before != wraps);
    uint64_t ticks = (uint64_t)before * PERIOD + (PERIOD - value) % PERIOD;
    return (ticks * 1000 / (TICK_HZ / 1000000)) >> ICOUNT_SHIFT;
}
