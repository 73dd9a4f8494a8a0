#include "force_reader.h"

#include "core/language.h"
#include "core/text.h"

namespace populace::forces {
namespace {

using Category = Place::PlaceKind;

constexpr std::array<std::pair<std::string_view, Category>, 6> placeWords{
    {{"center", Category::Centre},
     {"centre", Category::Centre},
     {"air", Category::Air},
     {"others", Category::Others},
     {"surface", Category::Surface},
     {"obstacle", Category::Obstacle}}};

Place readPoint(TextSpan text, const Scope& scope, SymbolTable& symbolTable) {
    const SourceLocation start = text.mark;
    text.take(1);
    const bool closed = text.text.ends_with(')');
    const std::vector<TextSpan> numbers = text.take(text.text.size() - 1).items();
    if (!closed || numbers.size() != 3) {
        fail(say("write a point as (x, y, z)"), start);
    }
    return {.sort = Category::Point,
            .point = {symbolTable.number(numbers[0], scope), symbolTable.number(numbers[1], scope),
                      symbolTable.number(numbers[2], scope)}};
}

Place readThing(const TextSpan& name, const Scope& scope, const SymbolTable& symbolTable) {
    if (name.text != "target") {
        return {Category::Thing, symbolTable.thing(name)};
    }
    if (!scope.target) {
        fail(say("this needs a target; name one after 'at' where it is used"), name.mark);
    }
    return *scope.target;
}

/// The end of the name in `post.surface` or `Floor.y=0`; `npos` if the place is only a name.
std::size_t endOfName(std::string_view place) {
    const std::size_t equals = place.find('=');
    return equals == std::string_view::npos && !place.ends_with(".surface")
               ? std::string_view::npos
               : place.substr(0, equals).rfind('.');
}

} // namespace

std::string_view thingNamedIn(const TextSpan& place) {
    const std::string_view name = trimmed(place.text.substr(0, endOfName(place.text)));
    const bool keyword =
        name == "target" || std::ranges::count(placeWords, place.text,
                                               &std::pair<std::string_view, Category>::first) > 0;
    return keyword || name.starts_with('(') ? std::string_view() : name;
}

Place readPlace(TextSpan text, const Scope& scope, SymbolTable& symbolTable) {
    if (text.text.empty()) {
        fail(say("a place is missing after 'at'"), text.mark);
    }
    for (const auto& [word, sort] : placeWords) {
        if (text.text == word) {
            return {sort, sort == Category::Obstacle && scope.target ? scope.target->thing : none};
        }
    }
    if (text.text.starts_with('(')) {
        return readPoint(text, scope, symbolTable);
    }
    const std::size_t dot = endOfName(text.text);
    if (dot == std::string_view::npos) {
        return readThing(text, scope, symbolTable);
    }
    const TextSpan name = text.take(dot);
    Place place = readThing(name, scope, symbolTable);
    if (place.thing == none) {
        fail(say("the target must be an object, since its surface is asked for"), name.mark);
    }
    text.take(1);
    place.sort = text.text == "surface" ? Category::Surface : Category::Plane;
    if (place.sort == Category::Plane) {
        const auto [axes, level] = SymbolTable::byAxis(text).front();
        if (axes.x + axes.y + axes.z != 1) {
            fail(say("a plane has one axis, as in '{}.y=0'", name.text), text.mark);
        }
        place.axis = static_cast<int>(axes.y + 2 * axes.z);
        place.point = axes * symbolTable.number(level, scope);
    }
    return place;
}

} // namespace populace::forces
