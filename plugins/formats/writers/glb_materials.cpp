#include "glb_materials.h"

#include <stb_image_write.h>
#include <tiny_gltf.h>

namespace populace::writers {
namespace {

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

bool hasHoles(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.bytes.size(); alpha += 4) {
        if (image.bytes[alpha] < 128) {
            return true;
        }
    }
    return false;
}

} // namespace

int Materials::of(const BakedMesh& part, std::int16_t image, std::uint8_t opacity) {
    const Image* texture =
        image == noImage ? nullptr : &part.images->at(static_cast<std::size_t>(image));
    const auto [known, fresh] = materials_.try_emplace({texture, part.twoSided, opacity});
    if (!fresh) {
        return known->second;
    }
    tinygltf::Material material;
    material.name = texture != nullptr ? "textured" : opacity < opaque ? "translucent" : "painted";
    material.doubleSided = part.twoSided;
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.pbrMetallicRoughness.baseColorFactor = {1, 1, 1, opacity / double{opaque}};
    if (texture != nullptr) {
        material.pbrMetallicRoughness.baseColorTexture.index = textureOf(*texture);
    }
    if (opacity < opaque) {
        material.alphaMode = "BLEND";
    } else if (texture != nullptr && hasHoles(*texture)) {
        material.alphaMode = "MASK";
    }
    return known->second = added(model_.materials, std::move(material));
}

int Materials::textureOf(const Image& image) {
    const auto [known, fresh] = textures_.try_emplace(&image);
    if (fresh) {
        tinygltf::Image stored;
        stored.mimeType = "image/png";
        stored.bufferView = addView(model_, pngOf(image), BufferTarget::Other);
        tinygltf::Texture texture;
        texture.source = added(model_.images, std::move(stored));
        known->second = added(model_.textures, std::move(texture));
    }
    return known->second;
}

} // namespace populace::writers
