#include "expr/renaming.h"

#include "expr/scanner.h"

#include <algorithm>

namespace populace::expr {
namespace {

/// Quotes a name only if it would not parse without quotes.
std::string quotedIfNeeded(const std::string& name) {
    if (Scanner(name, {}).takeName() == name && unquoted(name) == name) {
        return name;
    }
    const char quote = name.find('\'') == std::string::npos ? '\'' : '"';
    return quote + name + quote;
}

} // namespace

std::vector<Replacement>
findRenames(std::string_view formula, std::span<const std::string_view> symbols,
            const std::function<std::optional<std::string>(const std::string&)>& newName) {
    std::vector<Replacement> renames;
    for (Scanner in(formula, {}); !in.rest().empty();) {
        if (std::ranges::count(symbols, in.take(in.peek().size())) == 0 || !in.accept("(")) {
            continue;
        }
        while (const auto written = in.takeName()) {
            if (const auto name = newName(std::string(unquoted(*written)))) {
                renames.push_back({*written, quotedIfNeeded(*name)});
            }
            if (!in.accept(",")) {
                break;
            }
        }
    }
    return renames;
}

std::string applyReplacements(std::string_view text, std::vector<Replacement> replacements) {
    std::ranges::sort(replacements, {}, [](const Replacement& one) { return one.part.data(); });
    std::string result;
    std::size_t done = 0;
    for (const auto& [part, newText] : replacements) {
        if (const auto start = static_cast<std::size_t>(part.data() - text.data()); start >= done) {
            result.append(text.substr(done, start - done)).append(newText);
            done = start + part.size();
        }
    }
    return result.append(text.substr(done));
}

} // namespace populace::expr
