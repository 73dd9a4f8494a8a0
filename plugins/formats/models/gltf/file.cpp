#include "formats/models/gltf/file.h"

#include "core/encoding.h"
#include "core/file.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/models/gltf/compression.h"
#include "formats/models/textures.h"

#include <nlohmann/json.hpp>
#include <sodium/utils.h>

namespace populace::models {
namespace {

constexpr std::size_t maxUnpackedBytes = std::size_t{3} << 29U;

std::uint32_t wordAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    bytes.copy(reinterpret_cast<char*>(&word), sizeof word, offset);
    return word;
}

/// The first chunk of a GLB file that has this type, or nothing.
std::string_view chunkOf(std::string_view glb, std::string_view type) {
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    for (std::size_t at = fileHeader; at + chunkHeader <= glb.size();
         at += chunkHeader + wordAt(glb, at)) {
        if (glb.substr(at + 4, 4) == type) {
            if (wordAt(glb, at) > glb.size() - at - chunkHeader) {
                throwInvalid(say("it is cut short"));
            }
            return glb.substr(at + chunkHeader, wordAt(glb, at));
        }
    }
    return {};
}

} // namespace

GltfFile::GltfFile(const std::filesystem::path& file, SearchPath searchPath)
    : searchPath_(std::move(searchPath)) {
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        throw GltfError{bytes.diagnostics().front().message};
    }
    bytes_ = *std::move(bytes);
    std::string_view text = bytes_;
    if (bytes_.starts_with("glTF") && bytes_.size() >= 8) {
        if (wordAt(bytes_, 4) == 1) {
            throw IsGltf1();
        }
        text = chunkOf(bytes_, "JSON");
        binaryChunk_ = chunkOf(bytes_, {"BIN\0", 4});
    }
    // Names in older encodings are common, and the parser would refuse the whole file for them.
    const Result<std::string> decoded =
        isUtf8(text) ? Diagnostics() : decodeText(text, OtherEncodings::ReadAsLatin1);
    root_ = std::make_unique<Json>(Json::parse(decoded ? *decoded : text, nullptr, false));
    if (!root_->is_object()) {
        throwInvalid(say("it is neither JSON nor GLB"));
    }
    if (memberOf(*root_, "scenes").is_object() && !root_->at("scenes").empty()) {
        throw IsGltf1();
    }
}

GltfFile::~GltfFile() = default;

std::size_t GltfFile::indexOf(const char* list, const Json& index) const {
    return indexInto(index, listOf(*root_, list).size(), list);
}

const Json& GltfFile::item(const char* list, const Json& index) const {
    return listOf(*root_, list)[indexOf(list, index)];
}

std::string_view GltfFile::view(const Json& index) {
    const Json& view = item("bufferViews", index);
    const Json& packed = extensionOf(view, "EXT_meshopt_compression");
    if (packed.is_null()) {
        return rangeOf(view);
    }
    const auto [known, isNew] = decompressedViews_.try_emplace(indexOf("bufferViews", index));
    if (isNew) {
        reserve(sizeOf(packed, "count") * sizeOf(packed, "byteStride"));
        known->second = decodeMeshopt(rangeOf(packed), packed);
    }
    return known->second;
}

void GltfFile::reserve(std::size_t bytes) {
    reserved_ += bytes;
    if (reserved_ > maxUnpackedBytes) {
        throw GltfError{
            say("the model unpacks to over {} MB; simplify it, or split it into several files",
                maxUnpackedBytes >> 20U)};
    }
}

std::string_view GltfFile::rangeOf(const Json& range) {
    const Json& index = memberOf(range, "buffer");
    std::string_view buffer = binaryChunk_;
    if (has(item("buffers", index), "uri")) {
        const auto [known, isNew] = buffers_.try_emplace(indexOf("buffers", index));
        if (isNew) {
            known->second = readBuffer(textOf(item("buffers", index), "uri"));
            reserve(known->second.size());
        }
        buffer = known->second;
    }
    const std::size_t offset = sizeOf(range, "byteOffset");
    const std::size_t length = sizeOf(range, "byteLength");
    if (offset + length > buffer.size()) {
        throwInvalid(say("a buffer is shorter than its views need"));
    }
    return buffer.substr(offset, length);
}

std::string GltfFile::readBuffer(const std::string& uri) const {
    if (std::optional<std::string> bytes = bytesOfDataUri(uri)) {
        return *std::move(bytes);
    }
    // Some exporters do not escape a name.
    for (const std::string& name : {percentDecoded(uri), uri}) {
        const std::filesystem::path file = searchPath_.folder() / name;
        // Opening a pipe or a device could wait for ever.
        if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
            Result<std::string> bytes =
                searchPath_.contains(file) ? readFile(file) : error(describeOutsideFile(file));
            if (!bytes) {
                throw GltfError{bytes.diagnostics().front().message};
            }
            return *std::move(bytes);
        }
    }
    const std::string name = std::filesystem::path(percentDecoded(uri)).filename().string();
    const auto nearby = searchPath_.findByName(name);
    if (Result<std::string> bytes = nearby ? readFile(*nearby) : Diagnostics()) {
        return *std::move(bytes);
    }
    throw GltfError{say("the buffer {} was not found; put it beside the model", inQuotes(name))};
}

std::optional<std::string> bytesOfDataUri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (!uri.starts_with("data:") || comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view text = uri.substr(comma + 1);
    if (!uri.substr(0, comma).ends_with(";base64")) {
        return percentDecoded(text);
    }
    std::string bytes(text.size(), 0);
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                          text.size(), "= \r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0) {
        throwInvalid(say("an embedded file is not valid Base64"));
    }
    bytes.resize(size);
    return bytes;
}

} // namespace populace::models
