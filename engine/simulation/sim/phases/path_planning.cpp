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

/// Plans are made this many at a time, in parallel, and the budget is checked between batches.
constexpr std::size_t plansInBatch = 16;

PathResult findPathFor(const State& state, const Navigation& navigation, Inhabitant agent) {
    const Path& path = state.paths[agent];
    return navigation.findPath({state.cylinderOf(agent), path.goal, state.identities[agent].species,
                                path.corners.size() + 1});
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

void prepareNavigation(Navigation& navigation, const State& state, const ProgressReport& progress) {
    std::set<SizeClass> sizes;
    for (Inhabitant agent = 0; agent < state.agents && !state.scenery->isOpenGround(); ++agent) {
        sizes.insert(sizeClassOf(state.cylinderOf(agent)));
    }
    double done = 0;
    const ProgressReport ofOneSize = [&](double share) {
        return !progress || progress((done + share) / static_cast<double>(sizes.size()));
    };
    for (const SizeClass& size : sizes) {
        if (!ofOneSize(0)) {
            return;
        }
        navigation.prepare(state.scenery, size, ofOneSize);
        ++done;
    }
}

void planPaths(State& state, Navigation& navigation, std::vector<Inhabitant> waiting,
               std::vector<Event>& events) {
    const std::size_t count = std::min(waiting.size(), plansPerTick(state));
    std::ranges::partial_sort(
        waiting, waiting.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](Inhabitant agent) { return std::pair(state.paths[agent].checked, agent); });

    std::size_t work = 0;
    std::set<std::uint64_t> sharedSearches; // Each is paid for once.
    std::array<PathResult, plansInBatch> results;
    for (std::size_t first = 0; first < count && work < workPerTick(state); first += plansInBatch) {
        const auto batch = std::span(waiting).subspan(first, std::min(plansInBatch, count - first));
        for (const Inhabitant agent : batch) {
            navigation.prepare(state.scenery, sizeClassOf(state.cylinderOf(agent)));
        }
        parallelFor(
            static_cast<std::uint32_t>(batch.size()),
            [&](std::uint32_t i) { results.at(i) = findPathFor(state, navigation, batch[i]); }, 4);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const PathResult& found = results.at(i);
            Path& path = state.paths[batch[i]];
            if (!found.reachesGoal && !path.unreachable) {
                events.push_back({.kind = Event::Kind::NoPath,
                                  .tick = state.tick + 1,
                                  .subject = batch[i],
                                  .place = onGround(path.goal)});
            }
            adopt(path, found, state.tick);
            work += found.work;
            for (const PathResult::SharedSearch& search : found.sharedSearches) {
                work += sharedSearches.insert(search.key).second ? search.work : 0;
            }
        }
    }
}

} // namespace populace
