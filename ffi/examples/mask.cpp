// Finds the blobs in a camera's mask, which has a bit a pixel and padded rows.
#include <cstdio>
#include <puri.hpp>

int main() {
    const uint8_t pixels[] = {0b11000000, 0b01110000, 0, 0,  //
                              0b11000100, 0b00100000, 0, 0,  //
                              0b00001110, 0b00000001, 0, 0};
    // 3 rows of 16 pixels, 4 bytes apart. The foreground is the pixels from 1 to 1.
    const puri_mask mask{pixels, 3, 16, 4, {PURI_PACKING_HIGH_BIT_FIRST, 1, 1}};
    const uint32_t connectivity = 8, min_area = 2;

    uint8_t scratch[PURI_BLOBS_SCRATCH_SIZE(16)];
    const auto print = [](const puri_blob &blob) {
        std::printf("%u pixels about row %.2f, column %.2f\n", blob.area,
                    double(blob.row_sum) / blob.area, double(blob.column_sum) / blob.area);
    };
    if (const auto done = puri::blobs::find(mask, connectivity, min_area, scratch, print); !done) {
        std::fprintf(stderr, "%s\n", done.error().cause);
        return 1;
    }
}
