#include "number.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>

namespace populace::bvh {
namespace {

constexpr double unusable = std::numeric_limits<double>::quiet_NaN();

/// A fast path for the form of nearly every value, such as -12.3456. The digits and the power of
/// ten are both exact, so the one division rounds as `from_chars` would.
std::optional<double> shortDecimal(std::string_view text) {
    static constexpr std::array powers{1e0, 1e1, 1e2, 1e3,  1e4,  1e5, 1e6,
                                       1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
    const bool negative = text.starts_with('-');
    std::size_t at = negative ? 1 : 0;
    std::uint64_t digits = 0;
    const auto takeDigits = [&] {
        const std::size_t start = at;
        for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at) {
            digits = digits * 10 + static_cast<unsigned>(text[at] - '0');
        }
        return at - start;
    };
    const std::size_t whole = takeDigits();
    at += at < text.size() && text[at] == '.' ? 1 : 0;
    const std::size_t places = takeDigits();
    if (at != text.size() || whole == 0 || whole > 8 || whole + places > powers.size()) {
        return std::nullopt;
    }
    return static_cast<double>(digits) / powers[places] * (negative ? -1 : 1);
}

std::optional<double> plainNumber(std::string_view text) {
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (text.empty() || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return fault == std::errc() && std::abs(static_cast<float>(number)) < largestValue ? number
                                                                                       : unusable;
}

std::optional<double> lenientNumber(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    if (text.ends_with(',') || text.ends_with(';')) {
        text.remove_suffix(1);
    }
    std::string respelt(text);
    std::ranges::replace(respelt, ',', '.');
    return respelt.find("1.#") <= 1 ? unusable : plainNumber(respelt);
}

} // namespace

std::optional<double> readNumber(std::string_view text) {
    if (const auto number = shortDecimal(text)) {
        return number;
    }
    const auto plain = plainNumber(text);
    return plain ? plain : lenientNumber(text);
}

} // namespace populace::bvh
