#include "asset/stored.h"

#include "asset/consistency.h"

#include <fmt/core.h>
#include <zstd.h>

#include <bit>

namespace populace {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view magic = "POPULACE ASSET\n";
constexpr char version = 2;
constexpr std::size_t largestContent = std::size_t{1} << 30U;

struct Writer {
    std::string bytes;

    template <class Number>
    void number(Number value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    void count(const auto& items, std::size_t /*leastBytesEach*/) {
        number(static_cast<std::uint32_t>(items.size()));
    }
    void flag(bool value) { number(static_cast<std::uint8_t>(value)); }
};

struct Reader {
    std::string_view bytes;
    bool sound = true;

    template <class Number>
    void number(Number& value) {
        if (bytes.size() < sizeof value) {
            sound = false;
            return;
        }
        bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
        bytes.remove_prefix(sizeof value);
        if constexpr (std::is_floating_point_v<Number>) {
            sound = sound && std::abs(value) < 1e12;
        }
    }
    void count(auto& items, std::size_t leastBytesEach) {
        std::uint32_t size = 0;
        number(size);
        sound = sound && size * leastBytesEach <= bytes.size();
        items.resize(sound ? size : 0);
    }
    void flag(bool& value) {
        std::uint8_t byte = 0;
        number(byte);
        value = byte != 0;
    }
};

auto numbersOf(auto& stream) {
    return [&stream](auto&... values) { (stream.number(values), ...); };
}

auto listsOf(auto& stream) {
    return [&stream](auto& items, std::size_t leastBytesEach, auto transferOne) {
        stream.count(items, leastBytesEach);
        std::ranges::for_each(items, transferOne);
    };
}

/// The layout, once for both directions.
void transfer(auto& stream, auto& asset) {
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
        numbers(vertex.image, vertex.spot.x, vertex.spot.y);
    });
    each(asset.mesh.triangles, 12,
         [&](auto& corners) { numbers(corners[0], corners[1], corners[2]); });
    each(asset.images, 16, [&](auto& image) {
        numbers(image.width, image.height);
        each(image.bytes, 1, numbers);
        text(image.missing);
    });
    each(asset.skin, 24, [&](auto& influences) {
        std::ranges::for_each(influences.joints, numbers);
        std::ranges::for_each(influences.weights, numbers);
    });
    numbers(asset.sound.rate);
    each(asset.sound.samples, 2, numbers);
}

/// What follows from version 2 on.
void transferGestures(auto& stream, auto& asset) {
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

} // namespace

std::string encodeAsset(const Asset& asset) {
    Writer writer;
    transfer(writer, asset);
    transferGestures(writer, asset);

    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                      ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(writer.bytes.size()), 0);
    packed.resize(ZSTD_compress2(packer.get(), packed.data(), packed.size(), writer.bytes.data(),
                                 writer.bytes.size()));
    return std::string(magic) + version + packed;
}

Result<Asset> decodeAsset(std::string_view bytes) {
    if (!bytes.starts_with(magic) || bytes.size() == magic.size()) {
        return error("this is not a Populace asset; bring the file in with `populace import`");
    }
    const int found = static_cast<unsigned char>(bytes[magic.size()]);
    if (found > version) {
        return error(
            fmt::format("this asset has format version {}, and this program reads up to {}; "
                        "use a newer Populace",
                        found, int{version}));
    }
    const Diagnostic damaged = error("the asset is damaged; import its source again");
    const std::string_view packed = bytes.substr(magic.size() + 1);
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largestContent) {
        return damaged;
    }
    std::string content(size, 0);
    if (ZSTD_decompress(content.data(), size, packed.data(), packed.size()) != size) {
        return damaged;
    }

    Asset asset;
    Reader reader{content};
    transfer(reader, asset);
    if (found >= 2) {
        transferGestures(reader, asset);
    }
    for (Clip& clip : asset.clips) {
        clip.joints = asset.rig.size();
    }
    if (!reader.sound || !reader.bytes.empty() || !isConsistent(asset)) {
        return damaged;
    }
    return asset;
}

} // namespace populace
