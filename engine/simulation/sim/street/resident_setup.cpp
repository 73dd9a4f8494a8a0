#include "sim/street/resident_setup.h"

#include "core/language.h"
#include "core/text.h"
#include "sim/street/companions.h"
#include "sim/street/errands.h"

#include <ranges>

namespace populace {
namespace {

void warnOfStreet(State& state, const std::string& entity, std::string message) {
    constexpr std::size_t maxWarnings = 100;
    if (state.street.warnings.size() < maxWarnings) {
        state.street.warnings.push_back(
            {.severity = Severity::Warning, .message = std::move(message), .entity = entity});
    }
}

void linkPopulations(State& state, std::span<const AgentSpawn> residents) {
    std::map<std::pair<Handle, std::uint32_t>, std::map<std::uint32_t, Inhabitant>> groups;
    for (Inhabitant one = 0; one < residents.size(); ++one) {
        if (const std::optional<GroupPlace>& group = residents[one].group;
            group && group->size > 1) {
            groups[{residents[one].source, group->first}][residents[one].number] = one;
            state.street.companions[one].isDog = group->role == GroupRole::Dog;
        }
    }
    for (const auto& [key, byNumber] : groups) {
        const auto members = std::views::values(byNumber);
        linkCompanions(state, std::vector<Inhabitant>(members.begin(), members.end()));
    }
}

/// One who names another brings its own companions along.
void linkNamed(State& state, const NamedCompanions& named) {
    for (const auto& [agent, id] : named) {
        const Inhabitant other = state.find(id);
        if (other == nobody || other == agent || areCompanions(state, agent, other)) {
            continue;
        }
        std::vector<Inhabitant> members;
        std::ranges::copy(GroupMembers(state, other), std::back_inserter(members));
        std::ranges::copy(GroupMembers(state, agent), std::back_inserter(members));
        const std::string& own = state.roster[agent].id;
        if (members.size() > maxGroupSize) {
            warnOfStreet(state, own,
                         say("{} goes without {}, since a group holds at most {}", inQuotes(own),
                             inQuotes(id), maxGroupSize));
        } else {
            linkCompanions(state, members);
            state.street.companions[agent].isDog = state.roster[agent].form() != Form::Humanoid;
        }
    }
}

} // namespace

void startStreetLife(State& state, std::span<const AgentSpawn> residents,
                     const NamedCompanions& named) {
    Street& street = state.street;
    const auto isGrouped = [](const AgentSpawn& one) { return one.group && one.group->size > 1; };
    if (!named.empty() || std::ranges::any_of(residents, isGrouped) ||
        std::ranges::any_of(street.streams,
                            [](const PeopleStream& one) { return one.grouping.any(); })) {
        street.companions.resize(state.agents);
        linkPopulations(state, residents);
        linkNamed(state, named);
    }
    if (street.activities.empty() && std::ranges::none_of(residents, [](const AgentSpawn& one) {
            return one.seat.has_value();
        })) {
        street.spots.clear();
        return;
    }
    for (const SocialProfile& profile : state.socialProfiles) {
        street.mostRules =
            std::max(street.mostRules, static_cast<std::uint32_t>(profile.activities.size()));
    }
    street.errands.resize(state.agents);
    street.needs.resize(std::size_t{state.agents} * street.mostRules);
    street.seatClaims.resize(state.minds.props.size());
    for (Inhabitant one = 0; one < residents.size(); ++one) {
        resetErrand(state, one);
        if (residents[one].seat) {
            assignOwnSeat(state, one, *residents[one].seat);
        }
    }
}

} // namespace populace
