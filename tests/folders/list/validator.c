#include "../kit.h"

int main(void) {
    require_list();
    require(getchar() == EOF);
}
