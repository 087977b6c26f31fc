// Finds the blobs in a camera's mask, which has a bit a pixel and padded rows.
#include <cstdio>
#include <puri.hpp>
#include <vector>

int main() {
    const uint8_t pixels[] = {0b11000000, 0b01110000, 0, 0,  //
                              0b11000100, 0b00100000, 0, 0,  //
                              0b00001110, 0b00000000, 0, 0};
    // 3 rows of 12 pixels, 4 bytes apart. Dark pixels are walls, so each blob is a room.
    const puri_map mask{pixels, 3, 12, 4, PURI_PACKING_HIGH_BIT_FIRST, PURI_WALL_ZERO};

    std::vector<uint8_t> scratch(puri::rooms::witness_scratch_size(3, 12).value_or(0));
    const auto done = puri::rooms::witness(mask, scratch, [](const puri_room &blob) {
        std::printf("%u pixels from (%u, %u) to (%u, %u)\n", blob.size, blob.top_left.row,
                    blob.top_left.column, blob.bottom_right.row, blob.bottom_right.column);
    });
    if (!done) {
        std::fprintf(stderr, "%s\n", done.error().cause);
        return 1;
    }
}
