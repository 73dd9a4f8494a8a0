#include "storage/yaml_escapes.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>

namespace populace {
namespace {

constexpr std::size_t unitEscapeSize = 6; // As in \uD83D.

/// The ten bits of the surrogate that the text starts with, if it is in the block from `first`.
std::optional<std::uint32_t> surrogateAt(std::string_view text, std::uint32_t first) {
    std::uint32_t unit = 0;
    if (text.size() >= unitEscapeSize && text.starts_with("\\u")) {
        std::from_chars(text.data() + 2, text.data() + unitEscapeSize, unit, 16);
    }
    return unit >> 10U == first >> 10U ? std::optional(unit - first) : std::nullopt;
}

} // namespace

void rewriteEscapes(std::span<char> quoted) {
    std::string rewritten;
    for (std::string_view rest(quoted.data(), quoted.size()); !rest.empty();) {
        std::string_view next = rest.substr(0, rest.front() == '\\' ? 2 : 1);
        const auto high = surrogateAt(rest, 0xd800);
        if (const auto low = high ? surrogateAt(rest.substr(unitEscapeSize), 0xdc00) : high) {
            next = rest.substr(0, 2 * unitEscapeSize);
            rewritten += fmt::format("\\U{:08X}", 0x10000 + (*high << 10U) + *low);
        } else {
            rewritten += next == "\\_" ? "\xc2\xa0" : next == "\\N" ? "\xc2\x85" : next;
        }
        rest.remove_prefix(next.size());
    }
    rewritten.resize(quoted.size(), ' ');
    std::ranges::copy(rewritten, quoted.begin());
}

} // namespace populace
