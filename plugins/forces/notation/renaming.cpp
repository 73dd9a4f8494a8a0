#include "renaming.h"

#include "expr/renaming.h"
#include "field_set_reader.h"
#include "force_reader.h"

#include <cctype>

namespace populace::forces {
namespace {

/// Whether a line that begins so is a statement, and not the name of a thing.
bool isStatement(TextSpan line) {
    const bool setting = isSetting(line);
    const std::string_view word = line.takeWord().text;
    return setting || word == "define" || (word == "flow" && !line.text.empty()) || word == "use" ||
           word == "force" || word == "intent" ||
           ((word == "group" || word == "then") && line.text.empty());
}

/// The places that follow `at` in a force's clause or in a `use`.
std::vector<TextSpan> placesIn(TextSpan line) {
    const std::string_view word = line.takeWord().text;
    std::vector<TextSpan> places;
    if (word == "at") {
        places.push_back(line);
    } else if (word == "use") {
        line.takeWord();
        for (TextSpan item : line.items()) {
            if (!isSetting(item) && item.takeWord().text == "at") {
                places.push_back(item);
            }
        }
    }
    return places;
}

/// Keywords are lower case and ids ignore case, so a capital distinguishes a thing called `target`
/// or `air` from the keyword.
std::string escapeKeyword(std::string id) {
    if (thingNamedIn({id}).empty() || isStatement({id})) {
        id.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
    }
    return id;
}

void findRenames(const std::vector<Line>& lines, bool top, const RenameLookup& newName,
                 std::vector<expr::Replacement>& found) {
    const auto rename = [&](std::string_view name) {
        if (const auto id = newName(std::string(name))) {
            found.push_back({name, *id});
        }
    };
    const std::array<std::string_view, 1> ofThings{variableNames[Distance]};
    const RenameLookup butTheTarget = [&](const std::string& name) {
        return name == "target" ? std::nullopt : newName(name);
    };
    for (const Line& line : lines) {
        if (top && !isStatement(line)) {
            rename(line.text);
        }
        for (const TextSpan& place : placesIn(line)) {
            if (const std::string_view thing = thingNamedIn(place); !thing.empty()) {
                rename(thing);
            }
        }
        std::ranges::move(expr::findRenames(line.text, ofThings, butTheTarget),
                          std::back_inserter(found));
        findRenames(line.children, false, newName, found);
    }
}

} // namespace

std::string renamed(std::string_view text, const RenameLookup& newName) {
    const auto asWritten = [&](const std::string& name) {
        const auto id = newName(name);
        return id ? std::optional(escapeKeyword(*id)) : std::nullopt;
    };
    Diagnostics ignoredErrors;
    std::vector<expr::Replacement> found;
    findRenames(parseLineTree(text, ignoredErrors), true, asWritten, found);
    return expr::applyReplacements(text, std::move(found));
}

} // namespace populace::forces
