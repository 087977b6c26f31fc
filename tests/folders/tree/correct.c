/* The most edges that meet at one vertex of a tree. */
#include "../kit.h"

int main(void) {
    int degrees[201] = {0}, most = 0;
    FOR(end, 2 * (next() - 1)) degrees[next()]++;
    FOR(vertex, 201) most = degrees[vertex] > most ? degrees[vertex] : most;
    printf("%d\n", most);
}
