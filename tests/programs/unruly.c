/* A program for boj-14852 that misbehaves as its argument says. */
#define _DEFAULT_SOURCE
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "../problems/bugs.h"

#define IS(name) (strcmp(argv[1], name) == 0)

static void *volatile hoard;

static int deep(int depth) {
    volatile int frame[99] = {depth};
    return depth == 0 ? 0 : deep(depth - 1) + frame[depth % 99];
}

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    if (IS("floods"))
        for (;;) puts("\033[2J and more");
    if (IS("spins"))
        for (volatile unsigned i = 0;; i++) {
        }
    if (IS("hoards"))
        for (;;) memset(hoard = malloc(1 << 20), 1, 1 << 20);
    if (IS("faults")) return *(int *)hoard;
    if (IS("recurses")) return deep(20000) < 0;
    if (IS("ignores-children")) return signal(SIGCHLD, SIG_IGN), execv(argv[2], argv + 2);
    if (IS("crashes")) fprintf(stderr, "last words: %d\n", next()), abort();
    if (IS("reads-a-file") && !freopen("in/put.txt", "r", stdin)) return puts("0") < 0;
    if (IS("tells-its-stack")) {
        struct rlimit stack;
        getrlimit(RLIMIT_STACK, &stack);
        return printf("%d: %lu\n", next(), (unsigned long)stack.rlim_cur) < 0;
    }
    if (IS("leaves-an-orphan")) {
        if (fork() == 0) {
            setsid();
            FILE *note = fopen("orphan", "w");
            fprintf(note, "%d\n", getpid());
            fclose(note);
        }
        pause();
    }
    if (IS("chatters"))
        FOR(i, 1 << 18) fputs("debugging\n", stderr);
    long long a = 1, b = 2, c = 7;
    FOR(i, next()) {
        long long d = (3 * c + b - a + 1000000007) % 1000000007;
        a = b, b = c, c = d;
    }
    printf(IS("says-too-much") ? "done\n%lld\n" : "%lld \r\n\n", a);
}
