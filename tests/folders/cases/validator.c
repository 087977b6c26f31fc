#include "../kit.h"

int main(void) {
    FOR(list, number(1, 30, '\n')) require_list();
    require(getchar() == EOF);
}
