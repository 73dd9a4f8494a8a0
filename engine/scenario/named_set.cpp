#include "scenario/named_set.h"

#include "core/language.h"
#include "core/text.h"
#include "scenario/participants.h"
#include "world/inheritance.h"
#include "world/references.h"

namespace populace {

std::vector<Inhabitant> NamedSet::find(const State& state, std::span<const Event> events) const {
    std::vector<Inhabitant> found;
    for (const std::string& id : ids) {
        if (const Inhabitant one = findParticipant(state, id); one != nobody) {
            found.push_back(one);
        }
    }
    for (const auto& [first, size] : pools) {
        for (Inhabitant slot = first; slot < first + size; ++slot) {
            if (state.isPresent(slot)) {
                found.push_back(slot);
            }
        }
    }
    for (const Event& event : events) {
        const auto holds = [&](const auto& pool) {
            return event.subject - pool.first < pool.second;
        };
        if (event.kind == Event::Kind::Left &&
            (std::ranges::any_of(pools, holds) ||
             std::ranges::count(ids, state.roster[event.subject].id) > 0)) {
            found.push_back(event.subject);
        }
    }
    return found;
}

Result<NamedSet> namedSetOf(const std::string& name, const World& world, const State& state,
                            const Visit& visit) {
    if (state.forces.body(name) != nullptr) {
        return NamedSet{{name}};
    }
    std::vector<std::string> kin = SpeciesTree(world).descendantsOf(name);
    kin.push_back(name);
    const auto isKin = [&](Inhabitant agent) {
        const std::int32_t species = state.identities[agent].species;
        return species != noSpecies &&
               std::ranges::count(kin, state.species[static_cast<std::size_t>(species)]) > 0;
    };
    NamedSet set;
    std::vector<std::string> known = state.species;
    for (Inhabitant agent = 0; agent < state.residents(); ++agent) {
        const std::string& id = state.roster[agent].id;
        const auto member = splitMemberId(id);
        if (id == name || (member && member->first == name) || isKin(agent)) {
            set.ids.push_back(id);
        }
        if (!member || member->second == 1) {
            known.push_back(member ? member->first : id);
        }
    }
    for (const PeopleStream& stream : state.street.streams) {
        known.push_back(stream.id);
        if (const auto member = splitMemberId(name); member && member->first == stream.id) {
            set.ids.push_back(name);
        }
        for (const SlotPool& pool : stream.pools) {
            if (pool.size > 0 && (stream.id == name || isKin(pool.first))) {
                set.pools.emplace_back(pool.first, pool.size);
            }
        }
    }
    for (const ScriptedVisitor& visitor : visit.visitors) {
        known.push_back(visitor.id);
        if (visitor.id == name || equalsIgnoringCase(name, everyAvatar)) {
            set.ids.push_back(visitor.id);
        }
    }
    if (set.empty()) {
        const auto meant = closestMatch(name, known);
        return error(say("nobody in the world or the visit is called {}", inQuotes(name)) +
                     (meant != name ? didYouMean(meant) : ""));
    }
    return set;
}

} // namespace populace
