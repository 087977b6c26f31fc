#include "../kit.h"

int main(void) {
    int parts[201], vertices = number(2, 200, '\n');
    FOR(vertex, 201) parts[vertex] = vertex;
    FOR(edge, vertices - 1) {
        int one = parts[number(1, vertices, ' ')], other = parts[number(1, vertices, '\n')];
        require(one != other);
        FOR(vertex, 201) parts[vertex] = parts[vertex] == one ? other : parts[vertex];
    }
    require(getchar() == EOF);
}
