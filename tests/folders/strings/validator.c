#include "../kit.h"

int main(void) {
    int length = letters("abc");
    require(1 <= length && length <= 200);
    require(getchar() == EOF);
}
