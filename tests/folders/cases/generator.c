#include "../kit.h"

int main(int count, char **arguments) {
    require(count > 1);
    seed(arguments);
    int lists = roll(10, 30);
    printf("%d\n", lists);
    FOR(list, lists) print_list();
}
