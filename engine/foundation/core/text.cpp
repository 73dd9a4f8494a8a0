#include "core/text.h"

#include "core/encoding.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace populace {
namespace {

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[i]) ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::string formatNumber(double number) {
    std::array<char, 48> text{};
    const bool ordinary = number == 0 || (std::abs(number) > 1e-7 && std::abs(number) < 1e15);
    const auto style = ordinary ? std::chars_format::fixed : std::chars_format::scientific;
    // Adding zero turns -0 into 0.
    return {text.data(), std::to_chars(text.begin(), text.end(), number + 0.0, style).ptr};
}

double shortestDouble(float number) {
    std::array<char, 48> text{};
    const char* end = std::to_chars(text.begin(), text.end(), number).ptr;
    return parseNumber({text.data(), end}).value_or(number);
}

std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), lower);
    return lowered;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown = "'";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool startsCharacter = (byte & 0xc0U) != 0x80U;
        if (shown.size() > (startsCharacter ? longest : longest + 3)) {
            return printable(shown) + "...'";
        }
        shown += letter;
    }
    return printable(shown) + "'";
}

std::string joinWords(std::span<const std::string> words, std::string_view last) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) {
            text += i + 1 == words.size() ? " " + std::string(last) + " " : ", ";
        }
        text += words[i];
    }
    return text;
}

std::optional<std::string> closestMatch(std::string_view word,
                                        std::span<const std::string> candidates) {
    word = word.substr(0, 100);
    std::optional<std::string> best;
    std::size_t bound = std::max<std::size_t>(2, word.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        const std::size_t distance = editDistance(word, candidate);
        if (distance < bound && distance < candidate.size()) {
            best = candidate;
            bound = distance;
        }
    }
    return best;
}

std::string csvCell(std::string_view text) {
    std::string cell(text);
    if (trimmed(text).find_first_of("=+-@") == 0) {
        cell.insert(0, 1, '\'');
    }
    // Some spreadsheets split cells at a semicolon or a tab, after which a formula could begin.
    if (text.find_first_of(",;\t\"\r\n") == std::string_view::npos) {
        return cell;
    }
    std::string escaped = "\"";
    for (const char letter : cell) {
        escaped.append(letter == '"' ? 2 : 1, letter);
    }
    return escaped + '"';
}

} // namespace populace
