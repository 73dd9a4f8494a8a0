#include "sim/phases/path_planning.h"

#include "sim/parallel.h"

#include <set>

namespace populace {
namespace {

std::size_t plansPerTick(const State& state) {
    return 64 + state.agents / 200;
}

/// In polygons looked at, each of which takes about a tenth of a microsecond.
std::size_t workPerTick(const State& state) {
    return 30'000 + 2 * std::size_t{state.agents};
}

/// Each of these may take most of the tick's work.
std::size_t bypassesPerTick(const State& state) {
    return 4 + state.agents / 10'000;
}

/// Puts those who have waited longest first, up to `most` of them. Returns how many that is.
std::size_t sortLongestWaiting(const State& state, std::span<Inhabitant> waiting,
                               std::size_t most) {
    const std::size_t count = std::min(waiting.size(), most);
    std::ranges::partial_sort(
        waiting, waiting.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](Inhabitant agent) { return std::pair(state.paths[agent].checked, agent); });
    return count;
}

/// Plans are made this many at a time, in parallel, and the budget is checked between batches.
constexpr std::size_t plansInBatch = 16;

std::set<SizeClass> sizesNeededBy(const State& state, const Scenery& scenery) {
    std::set<SizeClass> sizes;
    for (Inhabitant agent = 0; agent < state.agents && !scenery.isOpenGround(); ++agent) {
        sizes.insert(sizeClassOf(state.cylinderOf(agent)));
    }
    return sizes;
}

/// A flier that only wanders, or comes down to peck, will soon choose another goal.
bool isRoamingAloft(const State& state, Inhabitant agent) {
    return state.identities[agent].travel == Locomotion::Fly &&
           state.routines[agent].kind == RoutineKind::Wander && !state.isSlot(agent) &&
           state.reactions[agent].mode == Mode::Calm && state.minds.find(agent) == nullptr;
}

/// It is no fault of the level that a walker cannot get to a bird.
bool chasesFlier(const State& state, Inhabitant agent) {
    const Reaction& reaction = state.reactions[agent];
    return reaction.mode == Mode::Attracted && reaction.focus != nobody &&
           state.identities[agent].travel == Locomotion::Walk &&
           state.identities[reaction.focus].travel == Locomotion::Fly;
}

void adopt(Path& path, const PathResult& found, Tick now) {
    path.truncated = found.truncated || found.corners.size() > path.corners.size();
    path.remaining = static_cast<std::uint8_t>(std::min(found.corners.size(), path.corners.size()));
    std::reverse_copy(found.corners.begin(), found.corners.begin() + path.remaining,
                      path.corners.begin());
    path.link = path.truncated ? noLink : found.link;
    path.unreachable = !found.reachesGoal;
    path.status = path.remaining > 0 ? Path::Status::Planned : Path::Status::Ended;
    path.checked = now;
}

} // namespace

PathRequest pathRequestOf(const State& state, Inhabitant agent, const StandingBodies& bodies) {
    const Path& path = state.paths[agent];
    return {state.cylinderOf(agent),
            path.goal,
            state.identities[agent].species,
            path.corners.size() + 1,
            state.routines[agent].berth,
            state.traffic[agent].bypass == Traffic::Bypass::Taken ? &bodies : nullptr};
}

void prepareNavigation(Navigation& navigation, const State& state, const ProgressReport& progress) {
    const std::shared_ptr<const Scenery>& scenery = state.plannedScenery.current;
    const std::set<SizeClass> sizes = sizesNeededBy(state, *scenery);
    double done = 0;
    const ProgressReport ofOneSize = [&](double share) {
        return !progress || progress((done + share) / static_cast<double>(sizes.size()));
    };
    for (const SizeClass& size : sizes) {
        if (!ofOneSize(0)) {
            return;
        }
        navigation.prepare(scenery, size, ofOneSize);
        ++done;
    }
}

void updatePlannedScenery(State& state, Navigation& navigation) {
    // Whoever has opened a door takes longer than this to let go of it.
    constexpr Tick buildingTicks = 12;
    PlannedScenery& planned = state.plannedScenery;
    if (planned.next && state.tick - planned.nextAt >= buildingTicks) {
        planned = {.current = planned.next, .currentAt = planned.nextAt};
        for (Path& path : state.paths) {
            if (path.status == Path::Status::Planned || path.status == Path::Status::Ended) {
                path.status = Path::Status::Wanted;
            }
        }
    }
    if (!planned.next && planned.current != state.scenery) {
        planned.next = state.scenery;
        planned.nextAt = state.tick;
        navigation.prepareInBackground(planned.next, sizesNeededBy(state, *planned.next));
    }
}

void planPaths(State& state, Navigation& navigation, const StandingBodies& bodies,
               std::vector<Inhabitant> waiting, std::vector<Event>& events) {
    const auto bypassers = std::ranges::partition(waiting, [&](Inhabitant agent) {
        return state.traffic[agent].bypass != Traffic::Bypass::Taken;
    });
    waiting.resize(waiting.size() - bypassers.size() +
                   sortLongestWaiting(state, bypassers, bypassesPerTick(state)));
    const std::size_t count = sortLongestWaiting(state, waiting, plansPerTick(state));

    const PlannedScenery& planned = state.plannedScenery;
    std::size_t work = 0;
    std::set<std::uint64_t> sharedSearches; // Each is paid for once.
    std::array<PathResult, plansInBatch> results;
    for (std::size_t first = 0; first < count && work < workPerTick(state); first += plansInBatch) {
        const auto batch = std::span(waiting).subspan(first, std::min(plansInBatch, count - first));
        for (const Inhabitant agent : batch) {
            navigation.prepare(planned.current, sizeClassOf(state.cylinderOf(agent)));
        }
        parallelFor(
            static_cast<std::uint32_t>(batch.size()),
            [&](std::uint32_t i) {
                results.at(i) = navigation.findPath(pathRequestOf(state, batch[i], bodies));
            },
            4);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const PathResult& found = results.at(i);
            Path& path = state.paths[batch[i]];
            work += found.work;
            for (const PathResult::SharedSearch& search : found.sharedSearches) {
                work += sharedSearches.insert(search.key).second ? search.work : 0;
            }
            if (!found.reachesGoal && !path.unreachable && planned.next &&
                path.checked >= planned.currentAt) {
                continue; // The next mesh may have a way.
            }
            if (!found.reachesGoal && !path.unreachable && !isRoamingAloft(state, batch[i]) &&
                !chasesFlier(state, batch[i])) {
                events.push_back({.kind = Event::Kind::NoPath,
                                  .tick = state.tick + 1,
                                  .subject = batch[i],
                                  .place = onGround(path.goal)});
            }
            adopt(path, found, state.tick);
            if (Traffic::Bypass& bypass = state.traffic[batch[i]].bypass;
                bypass == Traffic::Bypass::Taken) {
                bypass = found.meetsBodies ? Traffic::Bypass::Impossible : Traffic::Bypass::Taken;
            }
        }
    }
}

} // namespace populace
