#include "force_reader.h"

#include "core/language.h"
#include "core/text.h"

namespace populace::forces {
namespace {

using Sort = Place::Sort;

constexpr std::array<std::pair<std::string_view, Sort>, 6> placeWords{
    {{"center", Sort::Centre},
     {"centre", Sort::Centre},
     {"air", Sort::Air},
     {"others", Sort::Others},
     {"surface", Sort::Surface},
     {"obstacle", Sort::Obstacle}}};

Place readPoint(Phrase text, const Scope& scope, Glossary& glossary) {
    const Mark start = text.mark;
    text.take(1);
    const bool closed = text.text.ends_with(')');
    const std::vector<Phrase> numbers = text.take(text.text.size() - 1).items();
    if (!closed || numbers.size() != 3) {
        fail(say("write a point as (x, y, z)"), start);
    }
    return {.sort = Sort::Point,
            .point = {glossary.number(numbers[0], scope), glossary.number(numbers[1], scope),
                      glossary.number(numbers[2], scope)}};
}

Place readThing(const Phrase& name, const Scope& scope, const Glossary& glossary) {
    if (name.text != "target") {
        return {Sort::Thing, glossary.thing(name)};
    }
    if (!scope.target) {
        fail(say("this needs a target; name one after 'at' where it is used"), name.mark);
    }
    return *scope.target;
}

/// Where the name ends in `post.surface` or `Floor.y=0`; `npos` if the place is a name alone.
std::size_t endOfName(std::string_view place) {
    const std::size_t equals = place.find('=');
    return equals == std::string_view::npos && !place.ends_with(".surface")
               ? std::string_view::npos
               : place.substr(0, equals).rfind('.');
}

} // namespace

std::string_view thingNamedIn(const Phrase& place) {
    const std::string_view name = trimmed(place.text.substr(0, endOfName(place.text)));
    const bool keyword =
        name == "target" ||
        std::ranges::count(placeWords, place.text, &std::pair<std::string_view, Sort>::first) > 0;
    return keyword || name.starts_with('(') ? std::string_view() : name;
}

Place readPlace(Phrase text, const Scope& scope, Glossary& glossary) {
    if (text.text.empty()) {
        fail(say("a place is missing after 'at'"), text.mark);
    }
    for (const auto& [word, sort] : placeWords) {
        if (text.text == word) {
            return {sort, sort == Sort::Obstacle && scope.target ? scope.target->thing : none};
        }
    }
    if (text.text.starts_with('(')) {
        return readPoint(text, scope, glossary);
    }
    const std::size_t dot = endOfName(text.text);
    if (dot == std::string_view::npos) {
        return readThing(text, scope, glossary);
    }
    const Phrase name = text.take(dot);
    Place place = readThing(name, scope, glossary);
    if (place.thing == none) {
        fail(say("the target must be a thing, since its surface is asked for"), name.mark);
    }
    text.take(1);
    place.sort = text.text == "surface" ? Sort::Surface : Sort::Plane;
    if (place.sort == Sort::Plane) {
        const auto [axes, level] = Glossary::byAxis(text).front();
        if (axes.x + axes.y + axes.z != 1) {
            fail(say("a plane has one axis, as in '{}.y=0'", name.text), text.mark);
        }
        place.axis = static_cast<int>(axes.y + 2 * axes.z);
        place.point = axes * glossary.number(level, scope);
    }
    return place;
}

} // namespace populace::forces
