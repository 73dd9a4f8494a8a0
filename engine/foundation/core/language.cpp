#include "core/language.h"

#include "core/text.h"

#include <fmt/format.h>

#include <locale>

namespace populace {
namespace {

Translator activeTranslator = nullptr;

std::string_view lookUp(std::string_view english, std::string_view meaning, std::size_t count) {
    return activeTranslator != nullptr ? activeTranslator(english, meaning, count)
                                       : std::string_view();
}

class DecimalSign : public std::numpunct<char> {
    char do_decimal_point() const override { return sayAs(".", "the decimal sign").front(); }
};

std::string_view viewOf(fmt::string_view text) {
    return {text.data(), text.size()};
}

} // namespace

void useTranslator(Translator translator) {
    activeTranslator = translator;
}

Translator currentTranslator() {
    return activeTranslator;
}

std::string translated(std::string_view english) {
    const std::string_view found = lookUp(english, {}, 1);
    return std::string(found.empty() ? english : found);
}

std::string sayAs(const char* english, const char* meaning) {
    const std::string_view found = lookUp(english, meaning, 1);
    return std::string(found.empty() ? english : found);
}

std::string say(const char* english) {
    return translated(english);
}

std::string detail::formatTranslated(fmt::string_view one, fmt::string_view many, std::size_t count,
                                     fmt::format_args details) {
    // Qt Linguist stores the English plural as the comment on the singular.
    if (const std::string_view found = lookUp(viewOf(one), viewOf(many), count); !found.empty()) {
        static const std::locale numbers(std::locale::classic(), new DecimalSign);
        try {
            return fmt::vformat(numbers, found, details);
        } catch (const fmt::format_error&) { // NOLINT(bugprone-empty-catch)
            // A faulty translation falls back to the English, which the compiler has checked.
        }
    }
    return fmt::vformat(count == 1 ? one : many, details);
}

std::string joinList(std::span<const std::string> parts, ListFormat last) {
    std::string text = parts.empty() ? "" : parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i) {
        text = i + 1 == parts.size() ? say(last, text, parts[i]) : say("{}, {}", text, parts[i]);
    }
    return text;
}

std::string allOf(std::span<const std::string> parts) {
    return joinList(parts, marked("{} and {}"));
}

std::string anyOf(std::span<const std::string> parts) {
    return joinList(parts, marked("{} or {}"));
}

std::string didYouMean(const std::optional<std::string>& guess) {
    return guess ? say("; did you mean {}?", inQuotes(*guess)) : "";
}

std::string midSentence(std::string_view label) {
    return activeTranslator == nullptr ? lowerCase(label) : std::string(label);
}

} // namespace populace

/// Each plugin links its own copy of this file. The loader passes it the translator through this
/// function.
extern "C" [[gnu::visibility("default")]] void
populaceUseTranslator(populace::Translator translator) {
    populace::useTranslator(translator);
}
