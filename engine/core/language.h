#pragma once

#include <fmt/core.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

// What a person reads is said in their language. `lupdate` collects the literal that each `say`,
// `sayAs`, `sayCount` and `marked` begins with. Keys, ids and all else that is stored or parsed
// must never come from here.

namespace populace {

/// Gives nothing for a text that it lacks. What it gives lasts as long as the program.
using Translator = std::string_view (*)(std::string_view english, std::string_view meaning,
                                        std::size_t count);

/// Until then everything is English. Tables keep their labels once they are made, so call it first:
/// before any thread starts, and before plugins are loaded.
void useTranslator(Translator translator);
Translator currentTranslator();

/// For a text that is translated elsewhere, by `translated` or as the wording of a `say`.
constexpr const char* marked(const char* english) {
    return english;
}

std::string translated(std::string_view english);

/// For a word that is several words in other languages. `meaning` tells the translator which.
std::string sayAs(const char* english, const char* meaning);

/// With nothing to fill in, braces are just braces.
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

/// In the form that suits the count, which is also the first detail.
template <class... Details>
std::string sayCount(fmt::format_string<std::size_t, Details...> one,
                     fmt::format_string<std::size_t, Details...> many, std::size_t count,
                     Details&&... details) {
    return detail::formatTranslated(one, many, count, fmt::make_format_args(count, details...));
}

/// How two parts of a list are joined, such as `marked("{} and then {}")`.
using ListFormat = fmt::format_string<std::string&, const std::string&>;

/// With commas, but for the last two.
std::string joinList(std::span<const std::string> parts, ListFormat last);
/// "a, b and c".
std::string allOf(std::span<const std::string> parts);
/// "a, b or c".
std::string anyOf(std::span<const std::string> parts);

/// The end of a message about an unknown name. Empty if there is no guess.
std::string didYouMean(const std::optional<std::string>& guess);

/// A label inside a sentence. Only English drops its capital there.
std::string midSentence(std::string_view label);

} // namespace populace
