#include "png_image.h"

#include <stb_image_write.h>

namespace populace::writers {

std::vector<std::byte> pngOf(const Image& image) {
    std::vector<std::byte> png;
    const auto take = [](void* into, void* bytes, int count) {
        auto& all = *static_cast<std::vector<std::byte>*>(into);
        all.insert(all.end(), static_cast<std::byte*>(bytes),
                   static_cast<std::byte*>(bytes) + count);
    };
    if (stbi_write_png_to_func(take, &png, static_cast<int>(image.width),
                               static_cast<int>(image.height), 4, image.bytes.data(), 0) == 0) {
        throw std::bad_alloc(); // It has no other way to fail.
    }
    return png;
}

} // namespace populace::writers
