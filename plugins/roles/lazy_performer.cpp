#include "lazy_performer.h"

#include "clip_row.h"
#include "core/language.h"
#include "enclosure.h"

namespace populace::roles {
namespace {

// Margins beyond its range. It slips away as far as the first, and stands still within the second,
// so that its routine does not walk it straight back.
constexpr float safeMargin = 0.3F;
constexpr float waryMargin = 1.5F;
constexpr float encoreSeconds = 1;
constexpr std::size_t maxFences = 64;

struct Surroundings {
    Presence self;
    std::vector<Fence> fences; ///< Includes other bodies.
    bool anyoneNear = false;
    float nearestVisitor = std::numeric_limits<float>::infinity();
    Vec2 away{0}; ///< From the visitors.
    std::optional<Gap> wayOut;

    bool cornered() const { return anyoneNear && wayOut && wayOut->width < 2 * self.radius; }
};

float distanceTo(const Fence& fence, Vec2 point) {
    return glm::distance(point, closestOnSegment(point, fence.from, fence.to)) - fence.radius;
}

Surroundings surroundingsOf(const LazyPerformer& role, const Stage& stage, std::uint32_t agent) {
    Surroundings surroundings{stage.presence(agent)};
    const Vec2 position = surroundings.self.position;
    for (const Presence& other : stage.around(agent, role.range + waryMargin)) {
        surroundings.fences.push_back({other.position, other.position, other.radius});
        if (!stage.inPlainView(agent, other.index)) {
            continue;
        }
        const float distance = glm::distance(position, other.position);
        surroundings.anyoneNear = surroundings.anyoneNear || distance <= role.range;
        if (other.visitor) {
            surroundings.nearestVisitor = std::min(surroundings.nearestVisitor, distance);
            surroundings.away += (position - other.position) / std::max(square(distance), tiny);
        }
    }
    if (surroundings.anyoneNear || surroundings.nearestVisitor < role.range + safeMargin) {
        std::ranges::copy(stage.fences(agent, role.range + waryMargin),
                          std::back_inserter(surroundings.fences));
        std::ranges::stable_sort(surroundings.fences, {},
                                 [&](const Fence& fence) { return distanceTo(fence, position); });
        surroundings.fences.resize(std::min(surroundings.fences.size(), maxFences));
        surroundings.wayOut =
            widestWayOut(position, surroundings.fences, 2 * surroundings.self.radius + 1.5F);
    }
    return surroundings;
}

/// Chooses a direction away from the visitors, where there is room, and through the gap if there is
/// only one.
Vec2 escapeDirection(const Surroundings& surroundings) {
    constexpr int directions = 24;
    constexpr int paces = 6;
    const Presence& self = surroundings.self;
    const Vec2 wanted =
        unitOr(surroundings.away, -self.facing) + 0.3F * self.facing +
        (surroundings.wayOut ? 1.5F * unitOr(surroundings.wayOut->middle - self.position, Vec2(0))
                             : Vec2(0));
    const auto score = [&](Vec2 candidate) {
        const auto blocked = [&](int pace) {
            const Vec2 point =
                self.position + candidate * (self.radius * static_cast<float>(pace + 1));
            return std::ranges::any_of(surroundings.fences, [&](const Fence& fence) {
                return distanceTo(fence, point) < 0.8F * self.radius;
            });
        };
        int clear = 0;
        while (clear < paces && !blocked(clear)) {
            ++clear;
        }
        return glm::dot(candidate, wanted) + 2.5F * static_cast<float>(clear) / paces;
    };
    std::array<Vec2, directions> candidates{};
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        candidates.at(i) =
            direction(headingOf(wanted) + 2 * pi * static_cast<float>(i) / directions);
    }
    return std::ranges::max(candidates, {}, score);
}

std::string sideOf(const Presence& self, Vec2 point) {
    const float turn = degrees(turnBetween(self.facing, point - self.position));
    if (std::abs(turn) < 45 || std::abs(turn) > 135) {
        return std::abs(turn) < 45 ? say("ahead of it") : say("behind it");
    }
    return turn > 0 ? say("to its left") : say("to its right");
}

} // namespace

const Schema& LazyPerformer::schema() {
    // clang-format off
    static const Schema rows = {
        row<&LazyPerformer::range>({.key = "range", .label = say("Range"), .unit = "m",
            .limits = {0, 100}, .help = say("It slips away from a visitor who comes this near.")}),
        row<&LazyPerformer::corneredFor>({.key = "cornered_for", .label = say("Cornered time"),
            .unit = "s", .limits = {0, 600},
            .help = say("How long it must have no escape route before it performs.")}),
        clipRow<&LazyPerformer::clip>(),
    };
    // clang-format on
    return rows;
}

Cue LazyPerformer::act(const Stage& stage, std::uint32_t agent, Memory& memory) const {
    const Surroundings surroundings = surroundingsOf(*this, stage, agent);
    memory.cornered = surroundings.cornered() ? memory.cornered + stage.step() : 0;
    const bool givesIn =
        surroundings.cornered() && (memory.cornered >= corneredFor || memory.encore > 0);
    memory.encore = givesIn ? encoreSeconds : std::max(memory.encore - stage.step(), 0.F);
    memory.slips =
        surroundings.nearestVisitor <= range + (memory.slips != 0 ? safeMargin : 0) ? 1 : 0;

    const Vec2 toward = glm::length(surroundings.away) > 0.1F ? -surroundings.away : Vec2(0);
    if (memory.encore > 0) {
        return {.act = Cue::Act::Perform, .rooted = true, .face = toward};
    }
    if (memory.slips != 0 && !surroundings.cornered()) {
        return {.act = Cue::Act::Move,
                .velocity = escapeDirection(surroundings) * surroundings.self.topSpeed};
    }
    return surroundings.nearestVisitor <= range + waryMargin
               ? Cue{.act = Cue::Act::Stand, .face = toward}
               : Cue{};
}

std::string LazyPerformer::explain(const Stage& stage, std::uint32_t agent,
                                   const Memory& memory) const {
    const Surroundings surroundings = surroundingsOf(*this, stage, agent);
    const float width = 2 * surroundings.self.radius;
    if (surroundings.cornered()) {
        const std::string gap = say("its widest way out is {:.2f} m, and it is {:g} m wide",
                                    surroundings.wayOut->width, width);
        return memory.encore > 0 ? say("It performs because it is cornered: {}.", gap)
                                 : say("It is cornered, and performs in {:.1f} s: {}.",
                                       std::max(corneredFor - memory.cornered, 0.F), gap);
    }
    const std::string state =
        memory.encore > 0 ? say("It is about to stop performing") : say("It does not perform");
    if (!surroundings.anyoneNear) {
        return say("{}: nobody is within {:g} m.", state, range);
    }
    if (!surroundings.wayOut) {
        return say("{}: it is in the open, and can slip away.", state);
    }
    return say("{}: a gap of {:.1f} m is open {}, and it needs only {:g} m.", state,
               surroundings.wayOut->width, sideOf(surroundings.self, surroundings.wayOut->middle),
               width);
}

} // namespace populace::roles
