/* What the firmware asks of a board and of its host. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

/* From link.ld. */
extern char flash_start[], data_image[], data_start[], data_end[], bss_end[], ram_end[];
extern char stack_bottom[], stack_top[];

/* From cortex-m.c or riscv.c. */
intptr_t semihost(uintptr_t operation, const uintptr_t *arguments);
uint64_t instructions(void);

/* From start.c. */
int main(void);
void start(void);
void fault(void);
char *paint_stack(void); /* all that is free; gives where that ends */
size_t deepest_stack(void);

/* From host.c. A file is -1 if it cannot be opened; the others give 0 for success. */
enum host_mode { HOST_READ = 1, HOST_OUTPUT = 4, HOST_ERRORS = 8 };
#define HOST_CONSOLE ":tt"
int host_command_line(char *line, size_t capacity);
intptr_t host_open(const char *path, enum host_mode mode);
int host_rewind(intptr_t file);
int host_read(intptr_t file, char *buffer, size_t capacity, size_t *count);
int host_write(intptr_t file, const char *text, size_t length);
void host_say(const char *text);
void host_say_number(const char *label, uint64_t number);
void host_exit(int status);

#endif
