/* The C functions of swea-5648. */
#include "check.h"

KEEPER(puri_collision)

void test(void) {
    size_t size;
    uint64_t value;
    static const puri_atom all[] = {{0, 0, PURI_ATOM_RIGHT, 5},
                                    {1, 0, PURI_ATOM_LEFT, 3},
                                    {1, 0, PURI_ATOM_UP, 1},
                                    {2, 0, 4, 1}};
    CHECK(puri_atoms_scratch_size(3, &size) == PURI_OK);
    OK(puri_atoms_released_energy, NULL, 0, SCRATCH(size), &value);
    OK(puri_atoms_released_energy, all, 2, SCRATCH(size), &value);
    INVALID(puri_atoms_released_energy, all, 3, SCRATCH(size), &value);
    CHECK(error.detail == 2);
    INVALID(puri_atoms_released_energy, all + 3, 1, SCRATCH(size), &value);
    TOO_LARGE(puri_atoms_released_energy, all, HUGE, SCRATCH(size), &value);
    NEEDS(size, PURI_ERROR_SCRATCH, puri_atoms_released_energy, all, 3, SHORT(size), &value);
    CHECK(value == 8);
    OK(puri_atoms_witness, all, 2, SCRATCH(size), KEEP(puri_collision));
    CHECK(kept_count == 1 && KEPT(puri_collision)->twice_x == 1 &&
          KEPT(puri_collision)->count == 2);
    STOPPED(puri_atoms_witness, all, 2, SCRATCH(size), STOP(puri_collision));
}
