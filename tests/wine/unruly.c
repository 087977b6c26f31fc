/* A Windows program for boj-14852 that misbehaves as its argument says. */
#define NOMINMAX
#include <process.h>
#include <windows.h>

#include "../problems/bugs.h"

#define IS(name) (strcmp(argv[1], name) == 0)

static void *volatile hoard;

static int deep(int depth) {
    volatile int frame[99] = {depth};
    return depth == 0 ? 0 : deep(depth - 1) + frame[depth % 99];
}

static LONG WINAPI end_with_the_code(EXCEPTION_POINTERS *exception) {
    return TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
}

/* Windows ends the program with the exception's code. Wine would end it with status 0. */
static int overflow(void) {
    SetThreadStackGuarantee(&(ULONG){64 << 10});
    AddVectoredExceptionHandler(TRUE, end_with_the_code);
    return deep(1 << 30) < 0;
}

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    if (IS("hoards")) memset(hoard = malloc(900 << 20), 1, 900 << 20), Sleep(100);
    if (IS("faults")) return *(int *)hoard;
    if (IS("recurses")) return overflow();
    if (IS("returns")) return -1;
    if (IS("leaves-a-grandchild")) _spawnl(_P_WAIT, argv[0], "unruly", "lingers", NULL);
    if (IS("lingers")) fclose(fopen("lingered", "w")), Sleep(INFINITE);
    return next() < 0;
}
