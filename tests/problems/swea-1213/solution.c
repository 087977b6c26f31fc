#include "../bugs.h"

int main(void) {
    static char pattern[16], text[1024];
    int count = 0;
    FOR(t, 10) {
        int number = next();
        word(pattern), word(text);
        int length = (int)strlen(pattern), starts = (int)strlen(text) - length + 1;
        if (!HAS("not-reset")) count = 0;
        FOR(at, starts - HAS("last-start")) count += strncmp(text + at, pattern, length) == 0;
        printf("#%d %d\n", number, count);
    }
}
