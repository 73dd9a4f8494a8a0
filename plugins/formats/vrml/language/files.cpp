#include "formats/vrml/language/files.h"

#include "core/encoding.h"
#include "core/file.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/import_limits.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace populace::vrml {
namespace {

namespace fs = std::filesystem;

/// Stops soon after `maxBytes`, so that a small file cannot fill the memory.
Result<std::string> unzipped(const std::string& packed, std::size_t maxBytes) {
    constexpr int gzipOnly = 16 + MAX_WBITS;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit2(&stream, gzipOnly);
    std::string bytes;
    std::array<char, 65536> piece{};
    while (status == Z_OK && bytes.size() <= maxBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(piece.data(), piece.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (status != Z_OK && status != Z_STREAM_END) {
        return error(say("the gzip data is damaged or cut short; fetch the file again"));
    }
    return bytes;
}

/// Drops any `#name`, and undoes `%20` and the slashes of Windows.
std::string pathOf(std::string_view address) {
    address = trimmed(address.substr(0, address.find('#')));
    std::string path;
    for (std::size_t i = 0; i < address.size(); ++i) {
        std::uint8_t byte = 0;
        const bool escape = address[i] == '%' && i + 2 < address.size() &&
                            std::from_chars(&address[i + 1], &address[i + 2] + 1, byte, 16).ptr ==
                                &address[i + 2] + 1;
        path += escape ? static_cast<char>(byte) : address[i];
        i += escape ? 2 : 0;
    }
    std::ranges::replace(path, '\\', '/');
    return path;
}

/// Most of these files were made where letter case did not matter. Links are followed.
std::optional<fs::path> findIgnoringCase(const fs::path& absolute) {
    std::error_code fault;
    fs::path path;
    for (const fs::path& step : absolute) {
        fs::path next = path / step;
        if (!fs::exists(next, fault)) {
            for (const auto& entry : fs::directory_iterator(path, fault)) {
                if (equalsIgnoringCase(entry.path().filename().string(), step.string())) {
                    next = entry.path();
                }
            }
        }
        path = fs::canonical(next, fault);
        if (fault) {
            return std::nullopt;
        }
    }
    return fs::is_regular_file(path, fault) ? std::optional(path) : std::nullopt;
}

} // namespace

Files::Files(const fs::path& first, const ReadOptions& options, Report& report)
    : report_(report), searchPath_(first, options),
      paths_{searchPath_.folder() / first.filename()} {}

std::optional<std::size_t> Files::find(std::string_view address, std::size_t from) {
    std::string path = pathOf(address);
    if (lowerCase(path).starts_with("file:")) {
        path.erase(0, path.find(':') + 1);
    }
    const std::size_t colon = path.find(':');
    const bool onDrive = colon == 1;
    if (colon < path.find('/') && !onDrive) {
        report_.warn(say("the address {} is on the network, and is never fetched; put the "
                         "file beside this one and name it there",
                         inQuotes(address)));
        return std::nullopt;
    }
    const auto found = findIgnoringCase((paths_[from].parent_path() / path).lexically_normal());
    if (found && !searchPath_.contains(*found)) {
        report_.warn(describeOutsideFile(*found));
        return std::nullopt;
    }
    return found ? std::optional(numberOf(*found)) : std::nullopt;
}

std::optional<std::size_t> Files::findByName(std::string_view address) {
    const auto found = searchPath_.findByName(fileNameOf(pathOf(address)));
    return found ? std::optional(numberOf(*found)) : std::nullopt;
}

std::size_t Files::numberOf(const fs::path& file) {
    const auto number = static_cast<std::size_t>(std::ranges::find(paths_, file) - paths_.begin());
    if (number == paths_.size()) {
        paths_.push_back(file);
    }
    return number;
}

Result<std::string> Files::text(std::size_t file) {
    if (++filesRead_ > maxFiles) {
        throwImportError(say("it names over {} files, which is the limit; join them", maxFiles));
    }
    Result<std::string> bytes = readFile(paths_[file]);
    if (bytes && bytes->starts_with("\x1f\x8b")) {
        bytes = unzipped(*bytes, maxTextBytes);
    }
    if (!bytes) {
        return error(bytes.diagnostics().front().message);
    }
    bytesRead_ += bytes->size();
    if (bytesRead_ > maxTextBytes) {
        throwImportError(say("its text is over the limit of {} MB when unpacked; make it simpler",
                             maxTextBytes / megabyte));
    }
    // Some tools pad a file with zeros, or leave page breaks in it.
    bytes->erase(bytes->find_last_not_of('\0') + 1);
    std::ranges::replace(*bytes, '\f', ' ');
    Result<std::string> text = decodeText(*bytes, OtherEncodings::ReadAsLatin1);
    return text ? withPlainSpaces(*std::move(text)) : text;
}

std::string_view fileNameOf(std::string_view address) {
    return address.substr(address.find_last_of("/\\") + 1);
}

} // namespace populace::vrml
