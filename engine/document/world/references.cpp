#include "world/references.h"

#include "core/language.h"
#include "core/text.h"
#include "world/traits.h"

#include <fmt/core.h>

#include <charconv>

namespace populace {

std::string memberId(const std::string& population, std::uint32_t number) {
    return fmt::format("{}{}{}", population, memberSeparator, number);
}

std::optional<std::pair<std::string, std::uint32_t>> splitMemberId(const std::string& id) {
    const std::size_t separator = id.rfind(memberSeparator);
    if (separator == std::string::npos) {
        return std::nullopt;
    }
    std::uint32_t number = 0;
    const char* end = id.data() + id.size();
    const auto [stop, fault] = std::from_chars(id.data() + separator + 1, end, number);
    if (stop != end || fault != std::errc()) {
        return std::nullopt;
    }
    return std::pair(id.substr(0, separator), number);
}

ValidationError validateIdForm(const std::string& id) {
    // The length is limited because every member of a population stores a copy of its id.
    if (constexpr std::size_t longest = 400; id.size() > longest) {
        return say("the id {} is over the limit of {} bytes", inQuotes(id), longest);
    }
    if (equalsIgnoringCase(id, everyAvatar)) {
        return say("the id '{}' stands for every visitor; choose another", everyAvatar);
    }
    if (splitMemberId(id)) {
        return say("the id {} has the form of a population's member; leave out the '{}'",
                   inQuotes(id), memberSeparator);
    }
    return std::nullopt;
}

ValidationError validateId(const World& world, Handle handle, const std::string& id) {
    if (const auto holder = world.handleOf(id); holder && *holder != handle) {
        return say("the id {} is taken by another {}; choose one that is free", inQuotes(id),
                   holder->kind == handle.kind ? translated(infoOf(holder->kind).noun)
                                               : say("object"));
    }
    return validateIdForm(id);
}

bool resolves(const World& world, const Property& property, const std::string& id) {
    if (findName(property, id) != nullptr) {
        return true;
    }
    const auto accepts = [&](Kind kind) {
        return std::ranges::count(property.refersTo, infoOf(kind).key) > 0;
    };
    if (const auto handle = world.handleOf(id)) {
        return accepts(handle->kind);
    }
    const auto member = splitMemberId(id);
    const auto isMemberOf = [&](Kind kind) { return world.find(kind, member->first) != nullptr; };
    // What may name any inhabitant, and no species, may name one who comes and goes.
    const bool takesNewcomers = property.openEnded && !accepts(Kind::Species);
    return accepts(Kind::Agent) && member &&
           (isMemberOf(Kind::Population) ||
            (takesNewcomers && (isMemberOf(Kind::Source) || isMemberOf(Kind::Walkway))));
}

std::string danglingReferenceMessage(const World& world, const Property& property,
                                     const std::string& id) {
    constexpr std::size_t maxSuggestions = 2000;
    std::vector<std::string> nouns;
    std::vector<std::string> candidates(property.names.size());
    std::ranges::transform(property.names, candidates.begin(), &Name::key);
    for (const std::string& collection : property.refersTo) {
        const Kind kind = findCollection(collection).value();
        nouns.push_back(translated(infoOf(kind).noun));
        const World::Entities& entities = world.all(kind);
        for (auto it = entities.begin(); it != entities.end() && candidates.size() < maxSuggestions;
             ++it) {
            candidates.push_back(it->second->text(idKey));
        }
    }
    std::string message = say("there is no {} {}", anyOf(nouns), inQuotes(id));
    if (property.openEnded) {
        message = say("{}, so this counts only for a visitor of that id", message);
    }
    if (const auto meant = closestMatch(id, candidates)) {
        return message + didYouMean(meant);
    }
    return property.openEnded ? message
                              : message + say("; add it to '{}', or leave '{}' out",
                                              property.refersTo.front(), property.key);
}

} // namespace populace
