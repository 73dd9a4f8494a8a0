#include "asset/asset_file.h"
#include "core/bytes.h"
#include "harness.h"

namespace populace::fuzz::asset_target {

POPULACE_FUZZ_TARGET(bytes) {
    if (const auto asset = decodeAsset(bytes)) {
        exercise(*asset);
    }
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size,
                                                      std::size_t room);

/// A change to the packed bytes only ever breaks their checksum, so most are made to the content.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room,
                                               unsigned chance) {
    constexpr std::size_t heading = std::string_view("POPULACE ASSET\n2").size();
    auto content = size > heading && chance % 16 != 0
                       ? populace::decompressed({bytes + heading, size - heading}, room)
                       : std::nullopt;
    if (!content) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    const std::size_t used = content->size();
    content->resize(room);
    content->resize(LLVMFuzzerMutate(content->data(), used, room));
    return heading + populace::compressed(*content).copy(bytes + heading, room - heading);
}
// NOLINTEND(readability-identifier-naming)

} // namespace populace::fuzz::asset_target
