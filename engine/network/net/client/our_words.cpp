#include "net/client/our_words.h"

#include "core/language.h"

#include <fmt/format.h>

namespace populace::net {
namespace {

std::string retold(const std::string& english) {
    constexpr std::size_t longestDetail = 80;
    const std::size_t start = std::min(english.find_first_of("'0123456789"), english.size());
    for (std::size_t size = 1; size <= std::min(english.size() - start, longestDetail); ++size) {
        if (const std::string wording = std::string(english).replace(start, size, "{}");
            translated(wording) != wording) {
            return say(fmt::runtime(wording), english.substr(start, size));
        }
    }
    return translated(english);
}

} // namespace

Diagnostics inOurWords(Diagnostics said) {
    for (Diagnostic& diagnostic : said) {
        try {
            diagnostic.message = retold(diagnostic.message);
        } catch (const fmt::format_error&) { // NOLINT(bugprone-empty-catch)
            // It fits a wording that wants other details, and so stays as it came.
        }
    }
    return said;
}

} // namespace populace::net
