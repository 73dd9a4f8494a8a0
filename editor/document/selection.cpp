#include "document/selection.h"

#include "core/language.h"
#include "schema/describe.h"
#include "sim/setup/instantiate.h"
#include "world/entities.h"
#include "world/references.h"

namespace populace {
namespace {

bool isSet(const World& world, const Selection& selection, const std::string& key) {
    const Value* flag = world.find(selection.handle)->find(key);
    return flag != nullptr && *flag == Value(true);
}

} // namespace

std::optional<Selection> selectionOf(const World& world, const std::string& id) {
    const auto member = splitMemberId(id);
    const auto handle = world.handleOf(member ? member->first : id);
    return handle ? std::optional(Selection{*handle, member ? member->second : 0}) : std::nullopt;
}

std::string idOf(const World& world, const Selection& selection) {
    const std::string& id = world.find(selection.handle)->text(idKey);
    return selection.member == 0 ? id : memberId(id, selection.member);
}

std::string nameOf(const World& world, std::span<const Selection> selections) {
    if (selections.size() == 1) {
        const std::string id = idOf(world, selections.front());
        return id.empty() ? say("the world") : id;
    }
    return std::ranges::all_of(selections, &Selection::isInhabitant)
               ? sayCount("{} inhabitant", "{} inhabitants", selections.size())
               : sayCount("{} object", "{} objects", selections.size());
}

std::string speciesOf(const World& world, const Selection& selection) {
    const Record& record = *world.find(selection.handle);
    if (selection.member != 0 && record.find(inGroupsKey) != nullptr) {
        if (const Grouping grouping(record, randomOf(world));
            grouping.placeOf(selection.member).role == GroupRole::Dog) {
            return grouping.dogs();
        }
    }
    return record.text(selection.handle.kind == Kind::Species ? idKey : keyOf<&Agent::species>());
}

bool isHidden(const World& world, const Selection& selection) {
    return isSet(world, selection, keyOf<&Agent::hidden>());
}

bool isLocked(const World& world, const Selection& selection) {
    return isSet(world, selection, keyOf<&Agent::locked>());
}

} // namespace populace
