#include "asset/asset_file.h"

#include "asset/consistency.h"
#include "asset/images.h"
#include "core/bytes.h"
#include "core/language.h"

#include <algorithm>

namespace populace {
namespace {

constexpr std::string_view assetMagic = "POPULACE ASSET\n";
constexpr char assetVersion = 4;

auto numbersOf(auto& stream) {
    return [&stream](auto&... values) { (stream.number(values), ...); };
}

auto listsOf(auto& stream) {
    return [&stream](auto& items, std::size_t minBytesEach, auto serializeItem) {
        stream.count(items, minBytesEach);
        std::ranges::for_each(items, serializeItem);
    };
}

/// A list of bytes, copied in one piece.
void serializeBytes(ByteWriter& writer, const std::vector<std::uint8_t>& bytes) {
    writer.text({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void serializeBytes(ByteReader& reader, std::vector<std::uint8_t>& bytes) {
    reader.count(bytes, 1);
    reader.bytes.remove_prefix(
        reader.bytes.copy(reinterpret_cast<char*>(bytes.data()), bytes.size()));
}

auto vectorsOf(auto& stream) {
    return [&stream](auto&... vectors) {
        const auto one = [&](auto& vector) {
            for (int axis = 0; axis < vector.length(); ++axis) {
                stream.number(vector[axis]);
            }
        };
        (one(vectors), ...);
    };
}

/// Four of a vertex's joints, and then their weights.
void serializeInfluences(auto& stream, auto& influences, std::size_t first) {
    std::ranges::for_each(std::span(influences.joints).subspan(first, 4), numbersOf(stream));
    std::ranges::for_each(std::span(influences.weights).subspan(first, 4), numbersOf(stream));
}

/// The file layout, used for both writing and reading.
void serializeAsset(auto& stream, auto& asset) {
    const auto numbers = numbersOf(stream);
    const auto each = listsOf(stream);
    const auto text = [&](auto& letters) { each(letters, 1, numbers); };
    const auto transform = [&](auto& it) {
        numbers(it.translation.x, it.translation.y, it.translation.z);
        numbers(it.rotation.x, it.rotation.y, it.rotation.z, it.rotation.w);
    };
    each(asset.rig, 37, [&](auto& joint) {
        text(joint.name);
        numbers(joint.parent);
        transform(joint.rest);
        stream.flag(joint.tip);
    });
    each(asset.clips, 16, [&](auto& clip) {
        text(clip.name);
        numbers(clip.frameTime);
        each(clip.poses, 28, transform);
    });
    each(asset.mesh.vertices, 25, [&](auto& vertex) {
        numbers(vertex.position.x, vertex.position.y, vertex.position.z);
        numbers(vertex.colour.red, vertex.colour.green, vertex.colour.blue);
        numbers(vertex.material, vertex.uv.x, vertex.uv.y);
    });
    each(asset.mesh.triangles, 12,
         [&](auto& corners) { numbers(corners[0], corners[1], corners[2]); });
    each(asset.images, 16, [&](auto& image) {
        numbers(image.width, image.height);
        serializeBytes(stream, image.bytes);
        text(image.missing);
    });
    each(asset.skin, 24, [&](auto& influences) { serializeInfluences(stream, influences, 0); });
    numbers(asset.sound.rate);
    each(asset.sound.samples, 2, numbers);
}

/// The part added in version 2.
void serializeGestures(auto& stream, auto& asset) {
    const auto numbers = numbersOf(stream);
    const auto each = listsOf(stream);
    const auto text = [&](auto& letters) { each(letters, 1, numbers); };
    each(asset.patches, 12, [&](auto& patch) {
        numbers(patch.first, patch.count);
        each(patch.hidden, 12, [&](auto& corners) { numbers(corners[0], corners[1], corners[2]); });
    });
    for (auto& clip : asset.clips) {
        each(clip.tracks, 16, [&](auto& track) {
            numbers(track.patch);
            each(track.shown, 1, numbers);
            each(track.colours, 3, [&](auto& it) { numbers(it.red, it.green, it.blue); });
            each(track.positions, 12, [&](auto& it) { numbers(it.x, it.y, it.z); });
        });
    }
    each(asset.gestureTable.gestures, 18, [&](auto& gesture) {
        text(gesture.name);
        numbers(gesture.clip);
        text(gesture.stock);
        numbers(gesture.ending, gesture.loopFrom);
        stream.flag(gesture.listed);
    });
    text(asset.gestureTable.inMotion);
    text(asset.gestureTable.notInMotion);
}

/// The part added in version 3.
void serializeShading(auto& stream, auto& asset) {
    for (auto& vertex : asset.mesh.vertices) {
        numbersOf(stream)(vertex.opacity, vertex.crease);
    }
}

// The parts added in version 4.

void serializeParts(auto& stream, auto& asset) {
    const auto numbers = numbersOf(stream);
    const auto each = listsOf(stream);
    each(asset.parts, 12, [&](auto& part) {
        each(part.name, 1, numbers);
        numbers(part.first, part.count);
    });
}

/// Each attribute is stored for all vertices or for none.
void serializeAttributes(auto& stream, auto& asset) {
    const auto attribute = [&](auto& items, auto isSet, auto serializeItem) {
        bool present = std::ranges::any_of(items, isSet);
        stream.flag(present);
        std::ranges::for_each(std::span(items).first(present ? items.size() : 0), serializeItem);
    };
    const auto vertexVector = [&](auto member) {
        attribute(
            asset.mesh.vertices,
            [&](auto& vertex) { return member(vertex) != member(vertex) * 0.F; },
            [&](auto& vertex) { vectorsOf(stream)(member(vertex)); });
    };
    vertexVector([](auto& vertex) -> auto& { return vertex.normal; });
    vertexVector([](auto& vertex) -> auto& { return vertex.tangent; });
    for (std::size_t set = 1; set < maxUvSets; ++set) {
        vertexVector([set](auto& vertex) -> auto& { return vertex.uvSet(set); });
    }
    attribute(
        asset.skin, [](const Influences& influences) { return influences.weights[4] > 0; },
        [&](auto& influences) { serializeInfluences(stream, influences, 4); });
}

void serializeMaterials(auto& stream, auto& asset) {
    const auto numbers = numbersOf(stream);
    listsOf(stream)(asset.materials, 100, [&](auto& material) {
        stream.text(material.name);
        vectorsOf(stream)(material.baseColour, material.emissive);
        numbers(material.metallic, material.roughness, material.normalScale,
                material.occlusionStrength, material.alphaCutoff, material.alphaMode);
        stream.flag(material.twoSided);
        stream.flag(material.unlit);
        for (auto& [image, uvSet, sampler] : material.maps) {
            numbers(image, uvSet, sampler.wrapU, sampler.wrapV, sampler.magnify, sampler.minify,
                    sampler.betweenMipmaps);
            stream.flag(sampler.mipmaps);
        }
    });
}

void serializeDeformers(auto& stream, auto& asset) {
    const auto numbers = numbersOf(stream);
    const auto vectors = vectorsOf(stream);
    const auto each = listsOf(stream);
    each(asset.morphs, 12, [&](auto& morph) {
        stream.text(morph.name);
        numbers(morph.restWeight);
        each(morph.offsets, 40, [&](auto& offset) {
            numbers(offset.vertex);
            vectors(offset.position, offset.normal, offset.tangent);
        });
    });
    for (auto& clip : asset.clips) {
        each(clip.scales, 12, vectors);
        each(clip.morphWeights, 4, numbers);
        each(clip.steps, 4, numbers);
    }
    for (auto& joint : asset.rig) {
        stream.text(joint.humanBone);
    }
    each(asset.expressions, 8, [&](auto& expression) {
        stream.text(expression.name);
        each(expression.weights, 8, [&](auto& it) { numbers(it.morph, it.weight); });
    });
    each(asset.springs, 30, [&](auto& spring) {
        numbers(spring.joint, spring.stiffness, spring.drag, spring.radius);
        vectors(spring.gravity);
        each(spring.colliders, 4, numbers);
        stream.flag(spring.centred);
    });
    each(asset.springColliders, 30, [&](auto& collider) {
        numbers(collider.joint, collider.radius);
        vectors(collider.from, collider.to);
    });
}

void serializeDetails(auto& stream, auto& asset) {
    serializeAttributes(stream, asset);
    serializeMaterials(stream, asset);
    serializeDeformers(stream, asset);
}

} // namespace

std::string encodeAsset(const Asset& asset) {
    ByteWriter writer;
    serializeAsset(writer, asset);
    serializeGestures(writer, asset);
    serializeShading(writer, asset);
    serializeParts(writer, asset);
    serializeDetails(writer, asset);

    return std::string(assetMagic) + assetVersion + compressed(writer.bytes);
}

std::size_t assetContentSize(std::string_view bytes) {
    return decompressedSize(bytes.substr(std::min(bytes.size(), assetMagic.size() + 1)));
}

Result<Asset> decodeAsset(std::string_view bytes, std::size_t maxSize) {
    if (!bytes.starts_with(assetMagic) || bytes.size() == assetMagic.size()) {
        return error(
            phrase("this is not a Populace asset; import the file with `populace import`"));
    }
    const int found = static_cast<unsigned char>(bytes[assetMagic.size()]);
    if (found > assetVersion) {
        return error(phrase("this asset has format version {}, and this program reads up to {}; "
                            "use a newer Populace",
                            found, int{assetVersion}));
    }
    const Diagnostic damaged = error(phrase("the asset is damaged; import its source again"));
    const auto content = decompressed(bytes.substr(assetMagic.size() + 1), maxSize);
    if (!content) {
        return damaged;
    }
    Asset asset;
    ByteReader reader{*content};
    serializeAsset(reader, asset);
    if (found >= 2) {
        serializeGestures(reader, asset);
    }
    if (found >= 3) {
        serializeShading(reader, asset);
    }
    if (found >= 4) {
        serializeParts(reader, asset);
    }
    if (found >= 4 && !reader.bytes.empty()) {
        serializeDetails(reader, asset);
    } else { // Each vertex named an image, where it now names a material.
        asset.materials = materialsFor(asset.images);
    }
    for (Clip& clip : asset.clips) {
        clip.joints = asset.rig.size();
    }
    if (!reader.ok || !reader.bytes.empty() || !isConsistent(asset)) {
        return damaged;
    }
    return asset;
}

} // namespace populace
