#include "../kit.h"

static int place_in(const char *path) { return freopen(path, "r", stdin) ? next() : 0; }

int main(int count, char **paths) {
    require(count == 4);
    int printed = place_in(paths[2]), right = place_in(paths[3]), values[201] = {0};
    require(freopen(paths[1], "r", stdin) != NULL);
    FOR(i, next()) values[i + 1] = next();
    if (1 <= printed && printed <= 200 && values[printed] == values[right]) return 0;
    fputs("that is not the greatest\n", stderr);
    return 1;
}
