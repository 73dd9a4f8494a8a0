#include "net/bundles/blob_store.h"

#include "core/file.h"
#include "core/language.h"

#include <algorithm>
#include <fstream>

namespace populace::net {

namespace fs = std::filesystem;

bool BlobStore::has(const Blob& blob) const {
    std::error_code missing;
    return fs::file_size(fileOf(blob.digest), missing) == blob.size;
}

std::uint32_t BlobStore::progressOf(const Blob& blob) const {
    std::error_code missing;
    const std::uintmax_t partial = fs::file_size(partOf(blob.digest), missing);
    return has(blob) ? blob.size : partial < blob.size ? static_cast<std::uint32_t>(partial) : 0;
}

Status BlobStore::write(const Blob& blob, std::uint32_t offset, std::string_view bytes) const {
    if (has(blob)) {
        return Done{};
    }
    const fs::path part = partOf(blob.digest);
    std::error_code ignored;
    if (std::error_code fault; !fs::create_directories(folder_, fault) && fault) {
        return error(phrase("cannot store a file: {}", fault.message()));
    }
    std::ofstream(part, std::ios::app).close();
    // At an offset, since two may be fetching it at once.
    std::fstream file(part, std::ios::in | std::ios::out | std::ios::binary);
    if (!(file.seekp(offset) << bytes).flush()) {
        return error(phrase("cannot store a file: {}", std::generic_category().message(errno)));
    }
    if (offset + bytes.size() < blob.size) {
        return Done{};
    }
    const auto whole = readFile(part);
    Status kept = whole && Blob::of(*whole) == blob
                      ? writeFile(fileOf(blob.digest), *whole)
                      : error(phrase("a file arrived damaged; try again"));
    fs::remove(part, ignored);
    return kept;
}

Result<std::string> BlobStore::read(const Blob& blob) const {
    auto bytes = readFile(fileOf(blob.digest));
    if (bytes && Blob::of(*bytes) != blob) {
        std::error_code ignored;
        fs::remove(fileOf(blob.digest), ignored);
        return error(phrase("a stored copy of one of the world's files is damaged; try again"));
    }
    return bytes;
}

std::string BlobStore::readChunk(const Digest& digest, std::uint32_t offset,
                                 std::size_t maxBytes) const {
    std::string bytes(maxBytes, '\0');
    std::ifstream file(fileOf(digest), std::ios::binary);
    file.seekg(offset).read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

void BlobStore::evictExcept(const std::set<Digest>& wanted, std::uintmax_t spare) const {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> others;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
        const auto digest = digestFromHex(entry.path().stem().string());
        if (digest && !wanted.contains(*digest)) {
            others.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(others, std::greater());
    for (const auto& [time, file] : others) {
        if (const std::uintmax_t size = fs::file_size(file, ignored); size <= spare) {
            spare -= size;
        } else {
            fs::remove(file, ignored);
        }
    }
}

} // namespace populace::net
