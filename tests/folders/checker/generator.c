#include "../kit.h"

int main(int count, char **arguments) {
    require(count > 1);
    seed(arguments);
    print_list();
}
