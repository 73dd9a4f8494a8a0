#include "replay/crossing_counter.h"

#include "schema/describe.h"
#include "sim/state.h"

namespace populace {
namespace {

/// Whether a step crosses the line forward or backward, if it crosses it.
std::optional<bool> directionAcross(const CountingLine& line, Vec2 from, Vec2 to) {
    constexpr float longestStep = 2; // Beyond this, a visitor has left and another has entered.
    const Vec2 along = line.to - line.from;
    const float before = cross(from - line.from, along);
    const float after = cross(to - line.from, along);
    if ((before < 0) == (after < 0) || glm::distance(from, to) > longestStep) {
        return std::nullopt;
    }
    const float reach = glm::dot(glm::mix(from, to, before / (before - after)) - line.from, along);
    return reach >= 0 && reach <= lengthSquared(along)
               ? std::optional(glm::dot(to - from, line.forward()) > 0)
               : std::nullopt;
}

} // namespace

std::vector<CountingLine> countingLinesOf(const World& world) {
    std::vector<CountingLine> lines;
    for (const auto& [handle, record] : world.all(Kind::Counter)) {
        lines.push_back(resolve<CountingLine>(*record));
    }
    return lines;
}

bool isOnFloorOf(const CountingLine& line, const Vec3& feet, const Scenery& scenery) {
    constexpr float tolerance = 0.8F;
    const Vec3 middle = scenery.onFloor(atHeight(line.middle(), line.elevation));
    if (std::abs(feet.y - middle.y) < tolerance) {
        return true;
    }
    const auto height = scenery.heightAlongFloor({middle, 0.05F, 1}, onGround(feet));
    return height && std::abs(feet.y - *height) < tolerance;
}

CrossingCounter::CrossingCounter(std::vector<CountingLine> lines, const State& state) {
    setLines(std::move(lines), state);
}

void CrossingCounter::setLines(std::vector<CountingLine> lines, const State& state) {
    linesSince_[state.tick] = std::move(lines);
    rememberPlaces(state);
}

void CrossingCounter::rememberPlaces(const State& state) {
    places_.resize(lines().empty() ? 0 : state.size());
    for (Inhabitant one = 0; one < places_.size(); ++one) {
        places_[one] = state.isPresent(one) && state.identities[one].travel == Locomotion::Walk
                           ? std::optional(onGround(state.kinematics[one].position))
                           : std::nullopt;
    }
}

Counts CrossingCounter::observe(const State& state) {
    Counts changed;
    for (Inhabitant one = 0; one < std::min<std::size_t>(places_.size(), state.size()); ++one) {
        if (!places_[one] || !state.isPresent(one)) {
            continue;
        }
        const Vec3& feet = state.kinematics[one].position;
        for (const CountingLine& line : lines()) {
            if (const auto forward = directionAcross(line, *places_[one], onGround(feet));
                forward && isOnFloorOf(line, feet, *state.scenery)) {
                addCrossing(
                    {originalIdOf(line), state.roster[one].originalId(), *forward, state.tick},
                    changed);
            }
        }
    }
    settleCrossings(state);
    rememberPlaces(state);
    return changed;
}

void CrossingCounter::addCrossing(Crossing crossing, Counts& changed) {
    const auto earlier = std::ranges::find_if(unsettled_, [&](std::size_t index) {
        return crossings_[index].walker == crossing.walker &&
               crossings_[index].line == crossing.line;
    });
    Count& total = totals_[crossing.line];
    std::vector<Count>& series = changed[crossing.line];
    if (earlier == unsettled_.end()) {
        ++(crossing.forward ? total.forward : total.backward);
        unsettled_.push_back(crossings_.size());
        crossings_.push_back(crossing);
    } else if (Crossing& undone = crossings_[*earlier]; undone.forward != crossing.forward) {
        --(undone.forward ? total.forward : total.backward);
        undone.settled = crossing.tick;
        undone.returned = true;
        unsettled_.erase(earlier);
    }
    series = {{crossing.tick, total.forward, total.backward}};
}

void CrossingCounter::settleCrossings(const State& state) {
    const auto isNear = [&](const Crossing& crossing) {
        const Inhabitant one = state.find(state.originalIds.presentOf(crossing.walker));
        const auto line = std::ranges::find(lines(), crossing.line, originalIdOf<CountingLine>);
        if (one == nobody || !state.isPresent(one) || line == lines().end()) {
            return false;
        }
        const Vec2 place = onGround(state.kinematics[one].position);
        return glm::distance(place, closestOnSegment(place, line->from, line->to)) < clearance;
    };
    for (const std::size_t index : unsettled_) {
        crossings_[index].settled = isNear(crossings_[index]) ? never : state.tick;
    }
    std::erase_if(unsettled_,
                  [&](std::size_t index) { return crossings_[index].settled != never; });
}

void CrossingCounter::rewindTo(const State& state) {
    // An edit is made between two ticks, and belongs to the later one.
    linesSince_.erase(linesSince_.lower_bound(std::max(state.tick, 1)), linesSince_.end());
    std::erase_if(crossings_, [&](const Crossing& one) { return one.tick > state.tick; });
    unsettled_.clear();
    totals_.clear();
    for (std::size_t index = 0; index < crossings_.size(); ++index) {
        Crossing& crossing = crossings_[index];
        if (crossing.settled > state.tick) {
            crossing.settled = never;
            crossing.returned = false;
            unsettled_.push_back(index);
        }
        Count& total = totals_[crossing.line];
        (crossing.forward ? total.forward : total.backward) += crossing.returned ? 0 : 1;
    }
    rememberPlaces(state);
}

std::vector<std::string> CrossingCounter::crossersAt(Tick tick) const {
    std::vector<std::string> walkers;
    for (const Crossing& crossing :
         std::ranges::equal_range(crossings_, tick, {}, &Crossing::tick)) {
        walkers.push_back(crossing.walker);
    }
    return walkers;
}

} // namespace populace
