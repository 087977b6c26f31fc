/* How often "aba" starts in a word. */
#include "../kit.h"

int main(void) {
    char word[201];
    int found = 0;
    require(scanf("%200s", word) == 1);
    for (char *at = word; (at = strstr(at, "aba")); at += 1) found++;
    printf("%d\n", found);
}
