#pragma once

#include "formats/models/gltf/json.h"
#include "sdk/search_path.h"

#include <map>
#include <memory>

namespace populace::models {

/// Thrown for a file of version 1, which is quite another format.
struct IsGltf1 {};

/// A glTF or GLB file: its JSON, and the bytes that this refers to, each read on first use.
class GltfFile {
public:
    GltfFile(const std::filesystem::path& file, SearchPath searchPath);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;
    ~GltfFile();

    const Json& root() const { return *root_; }
    /// Checks an index into one of the top-level lists.
    std::size_t indexOf(const char* list, const Json& index) const;
    const Json& item(const char* list, const Json& index) const;
    /// The bytes of a buffer view, decompressed if need be.
    std::string_view view(const Json& index);
    /// Counts memory that the file's contents unpack to, and throws once that is over the limit.
    void reserve(std::size_t bytes);

private:
    /// The part of a buffer that an object's `buffer`, `byteOffset` and `byteLength` give.
    std::string_view rangeOf(const Json& range);
    std::string readBuffer(const std::string& uri) const;

    SearchPath searchPath_;
    std::string bytes_;
    std::string_view binaryChunk_;
    std::unique_ptr<Json> root_;
    std::map<std::size_t, std::string> buffers_;
    std::map<std::size_t, std::string> decompressedViews_;
    std::size_t reserved_ = 0;
};

/// The bytes of a `data:` URI, or nothing for any other.
std::optional<std::string> bytesOfDataUri(std::string_view uri);

} // namespace populace::models
