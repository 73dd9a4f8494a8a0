#include "lazy_performer.h"

#include "clip_row.h"
#include "core/language.h"
#include "enclosure.h"

namespace populace::roles {
namespace {

// Beyond its range. It slips away to the first, and stands wary within the second, so that its
// routine does not walk it straight back.
constexpr float safeMargin = 0.3F;
constexpr float waryMargin = 1.5F;
constexpr float encoreSeconds = 1;
constexpr std::size_t mostFences = 64;

struct Plight {
    Presence self;
    std::vector<Fence> fences; ///< Bodies too.
    bool company = false;
    float nearestVisitor = std::numeric_limits<float>::infinity();
    Vec2 away{0}; ///< From the visitors.
    std::optional<Gap> wayOut;

    bool cornered() const { return company && wayOut && wayOut->width < 2 * self.radius; }
};

float distanceTo(const Fence& fence, Vec2 point) {
    return glm::distance(point, closestOnSegment(point, fence.from, fence.to)) - fence.radius;
}

Plight plightOf(const LazyPerformer& role, const Stage& stage, std::uint32_t agent) {
    Plight plight{stage.presence(agent)};
    const Vec2 position = plight.self.position;
    for (const Presence& other : stage.around(agent, role.range + waryMargin)) {
        plight.fences.push_back({other.position, other.position, other.radius});
        if (!stage.inPlainView(agent, other.index)) {
            continue;
        }
        const float distance = glm::distance(position, other.position);
        plight.company = plight.company || distance <= role.range;
        if (other.visitor) {
            plight.nearestVisitor = std::min(plight.nearestVisitor, distance);
            plight.away += (position - other.position) / std::max(square(distance), tiny);
        }
    }
    if (plight.company || plight.nearestVisitor < role.range + safeMargin) {
        std::ranges::copy(stage.fences(agent, role.range + waryMargin),
                          std::back_inserter(plight.fences));
        std::ranges::stable_sort(plight.fences, {},
                                 [&](const Fence& fence) { return distanceTo(fence, position); });
        plight.fences.resize(std::min(plight.fences.size(), mostFences));
        plight.wayOut = widestWayOut(position, plight.fences, 2 * plight.self.radius + 1.5F);
    }
    return plight;
}

/// Away from the visitors, where there is room, and through the gap if there is only one.
Vec2 wayToSlip(const Plight& plight) {
    constexpr int ways = 24;
    constexpr int paces = 6;
    const Presence& self = plight.self;
    const Vec2 wanted =
        unitOr(plight.away, -self.facing) + 0.3F * self.facing +
        (plight.wayOut ? 1.5F * unitOr(plight.wayOut->middle - self.position, Vec2(0)) : Vec2(0));
    const auto merit = [&](Vec2 way) {
        const auto blocked = [&](int pace) {
            const Vec2 point = self.position + way * (self.radius * static_cast<float>(pace + 1));
            return std::ranges::any_of(plight.fences, [&](const Fence& fence) {
                return distanceTo(fence, point) < 0.8F * self.radius;
            });
        };
        int clear = 0;
        while (clear < paces && !blocked(clear)) {
            ++clear;
        }
        return glm::dot(way, wanted) + 2.5F * static_cast<float>(clear) / paces;
    };
    std::array<Vec2, ways> candidates{};
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        candidates.at(i) = direction(headingOf(wanted) + 2 * pi * static_cast<float>(i) / ways);
    }
    return std::ranges::max(candidates, {}, merit);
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
        row<&LazyPerformer::corneredFor>({.key = "cornered_for", .label = say("Cornered for"),
            .unit = "s", .limits = {0, 600},
            .help = say("How long it must be left no way out before it performs.")}),
        clipRow<&LazyPerformer::clip>(),
    };
    // clang-format on
    return rows;
}

Cue LazyPerformer::act(const Stage& stage, std::uint32_t agent, Memory& memory) const {
    const Plight plight = plightOf(*this, stage, agent);
    memory.cornered = plight.cornered() ? memory.cornered + stage.step() : 0;
    const bool givesIn = plight.cornered() && (memory.cornered >= corneredFor || memory.encore > 0);
    memory.encore = givesIn ? encoreSeconds : std::max(memory.encore - stage.step(), 0.F);
    memory.slips = plight.nearestVisitor <= range + (memory.slips != 0 ? safeMargin : 0) ? 1 : 0;

    const Vec2 toward = glm::length(plight.away) > 0.1F ? -plight.away : Vec2(0);
    if (memory.encore > 0) {
        return {.act = Cue::Act::Perform, .rooted = true, .face = toward};
    }
    if (memory.slips != 0 && !plight.cornered()) {
        return {.act = Cue::Act::Move, .velocity = wayToSlip(plight) * plight.self.topSpeed};
    }
    return plight.nearestVisitor <= range + waryMargin ? Cue{.act = Cue::Act::Stand, .face = toward}
                                                       : Cue{};
}

std::string LazyPerformer::explain(const Stage& stage, std::uint32_t agent,
                                   const Memory& memory) const {
    const Plight plight = plightOf(*this, stage, agent);
    const float width = 2 * plight.self.radius;
    if (plight.cornered()) {
        const std::string gap = say("its widest way out is {:.2f} m, and it is {:g} m wide",
                                    plight.wayOut->width, width);
        return memory.encore > 0 ? say("It performs because it is cornered: {}.", gap)
                                 : say("It is cornered, and performs in {:.1f} s: {}.",
                                       std::max(corneredFor - memory.cornered, 0.F), gap);
    }
    const std::string state =
        memory.encore > 0 ? say("It is about to stop performing") : say("It does not perform");
    if (!plight.company) {
        return say("{}: nobody is within {:g} m.", state, range);
    }
    if (!plight.wayOut) {
        return say("{}: it is in the open, and can slip away.", state);
    }
    return say("{}: a gap of {:.1f} m is open {}, and it needs only {:g} m.", state,
               plight.wayOut->width, sideOf(plight.self, plight.wayOut->middle), width);
}

} // namespace populace::roles
