#include "sim/visitors/input_validation.h"

#include "core/encoding.h"
#include "core/text.h"

#include <algorithm>
#include <bit>

namespace populace {

bool genesAreValid(const Genes& genes) {
    const auto values = std::bit_cast<std::array<float, sizeof(Genes) / sizeof(float)>>(genes);
    return std::ranges::all_of(values, [](float gene) { return gene >= 0 && gene <= 1; });
}

bool isPlainLine(std::string_view text, std::size_t maxBytes) {
    if (text.size() > maxBytes || trimmed(text).empty() || !isUtf8(text)) {
        return false;
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto within = [&](std::string_view first, std::string_view last) {
            const std::string_view here = text.substr(i, first.size());
            return here >= first && here <= last;
        };
        if (within({"\0", 1}, "\x1f") || text[i] == '\x7f' || within("\xc2\x80", "\xc2\x9f") ||
            (text[i] == '\xe2' &&
             (within("\xe2\x80\xa8", "\xe2\x80\xae") || within("\xe2\x81\xa6", "\xe2\x81\xa9")))) {
            return false;
        }
    }
    return true;
}

std::string truncateUtf8(std::string_view text, std::size_t maxBytes) {
    while (maxBytes > 0 && maxBytes < text.size() && (text[maxBytes] & 0xc0) == 0x80) {
        --maxBytes;
    }
    return std::string(text.substr(0, maxBytes));
}

} // namespace populace
