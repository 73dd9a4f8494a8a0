#include "operations/crowd_traits.h"

#include "operations/gait_assignment.h"
#include "operations/presets.h"
#include "schema/describe.h"
#include "world/inheritance.h"

#include <set>

namespace populace {
namespace {

/// The values of each species of people that a crowd is made of, or of all if there is no crowd.
std::vector<Record> crowdSpeciesOf(const World& world) {
    std::set<std::string> inCrowds;
    for (const Kind kind : {Kind::Source, Kind::Walkway, Kind::Population}) {
        for (const auto& [handle, crowd] : world.all(kind)) {
            inCrowds.insert(crowd->text(keyOf<&Agent::species>()));
        }
    }
    std::vector<Record> species;
    for (const std::string& id : humanoidSpeciesOf(world)) {
        if (inCrowds.empty() || inCrowds.contains(id)) {
            species.push_back(inheritedValues(world, id));
        }
    }
    return species;
}

bool hasOwnCharacter(const Record& species) {
    return !resolve<Species>(species).looks.character.empty();
}

template <auto Group, auto Member>
void takeIfShared(Record& species, std::span<const Record> others) {
    const PropertyPath path{keyOf<Group, Species>(), keyOf<Member>()};
    const Value* first = others.empty() ? nullptr : valueAt(others.front(), path);
    const auto agrees = [&](const Record& other) {
        const Value* value = valueAt(other, path);
        return value != nullptr && *value == *first;
    };
    if (first != nullptr && std::ranges::all_of(others, agrees)) {
        setAt(species, path, *first);
    }
}

} // namespace

Record withTraitsOfCrowd(Record species, const World& world) {
    if (!isHumanoid(world, resolve<Species>(species))) {
        return species;
    }
    std::vector<Record> crowd = crowdSpeciesOf(world);
    takeIfShared<&Traits::animation, &Animation::locomotion>(species, crowd);
    takeIfShared<&Traits::animation, &Animation::locomotionSets>(species, crowd);
    takeIfShared<&Traits::animation, &Animation::idle>(species, crowd);
    if (hasOwnCharacter(species)) {
        return species;
    }
    std::erase_if(crowd, hasOwnCharacter);
    takeIfShared<&Traits::looks, &Looks::characters>(species, crowd);
    takeIfShared<&Traits::looks, &Looks::colours>(species, crowd);
    takeIfShared<&Traits::looks, &Looks::parts>(species, crowd);
    if (species.text(idKey) != performersSpecies) {
        takeIfShared<&Traits::looks, &Looks::accessories>(species, crowd);
    }
    return species;
}

} // namespace populace
