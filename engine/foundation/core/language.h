#pragma once

#include <fmt/core.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Translation of user-facing text. `lupdate` collects the literal that each `say`, `sayAs`,
// `sayCount` and `marked` begins with. Keys, ids and anything else that is stored or parsed must
// never be translated.

namespace populace {

/// Returns an empty view if there is no translation. The result stays valid until the program ends.
using Translator = std::string_view (*)(std::string_view english, std::string_view meaning,
                                        std::size_t count);

/// Installs the translator; without one, all text is English. Schemas cache their labels, so call
/// this before any thread starts and before plugins are loaded.
void useTranslator(Translator translator);
Translator currentTranslator();

/// Marks a text for extraction only. It is translated later, by `translated` or as the format of a
/// `say`.
constexpr const char* marked(const char* english) {
    return english;
}

std::string translated(std::string_view english);

/// Translates an ambiguous word. `meaning` tells the translator which sense is meant.
std::string sayAs(const char* english, const char* meaning);

/// Translates a text with no arguments. Braces in it are literal.
std::string say(const char* english);

namespace detail {
std::string formatTranslated(fmt::string_view one, fmt::string_view many, std::size_t count,
                             fmt::format_args details);
} // namespace detail

/// A translation may reorder the details as `{1}` and `{0}`, and gives a number its language's
/// decimal sign with `L`, as in `{:.1Lf}`.
template <class... Details>
std::string say(fmt::format_string<Details...> english, Details&&... details) {
    return detail::formatTranslated(english, {}, 1, fmt::make_format_args(details...));
}

/// Translates with the plural form for `count`, which is also the first format argument.
template <class... Details>
std::string sayCount(fmt::format_string<std::size_t, Details...> one,
                     fmt::format_string<std::size_t, Details...> many, std::size_t count,
                     Details&&... details) {
    return detail::formatTranslated(one, many, count, fmt::make_format_args(count, details...));
}

/// How two parts of a list are joined, such as `marked("{} and then {}")`.
using ListFormat = fmt::format_string<std::string&, const std::string&>;

/// Joins the parts with commas, and the last two with `last`.
std::string joinList(std::span<const std::string> parts, ListFormat last);
/// "a, b and c".
std::string allOf(std::span<const std::string> parts);
/// "a, b or c".
std::string anyOf(std::span<const std::string> parts);

/// The end of a message about an unknown name. Empty if there is no guess.
std::string didYouMean(const std::optional<std::string>& guess);

/// Adapts a label for use inside a sentence. Only English lowers its case.
std::string midSentence(std::string_view label);

} // namespace populace
