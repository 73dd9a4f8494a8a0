#include "navigation/blockage.h"

#include "core/language.h"

namespace populace {
namespace {

using BlockageCause = Blockage::Cause;

constexpr float sampleSpacing = 0.04F;
constexpr float highestClimb = 1.5F;

/// The highest surface that a body could clamber onto from its height, steep ones included.
std::optional<SurfaceHit> surfaceUnder(const Scenery& scenery, const Vec3& point, float climb) {
    std::vector<SurfaceHit> surfaces;
    scenery.surfacesAt(onGround(point), {point.y - climb, point.y + climb}, surfaces);
    std::erase_if(surfaces,
                  [&](const SurfaceHit& it) { return std::abs(it.height - point.y) > climb; });
    return surfaces.empty() ? std::nullopt
                            : std::optional(std::ranges::max(surfaces, {}, &SurfaceHit::height));
}

std::vector<Barrier> barriersAround(const Scenery& scenery, const BodyCylinder& body, float reach) {
    std::vector<Barrier> barriers;
    scenery.barriersIn(
        {body.position - Vec3(reach, 0, reach), body.position + Vec3(reach, body.stature, reach)},
        barriers);
    std::erase_if(barriers, [&](const Barrier& barrier) {
        return barrier.standoff(body) == 0 || barrier.distanceTo(onGround(body.position)) > reach;
    });
    return barriers;
}

/// From the nearest barrier to the nearest on the other side.
Blockage gapAt(const Scenery& scenery, const BodyCylinder& body, float /*before*/) {
    const Vec2 point = onGround(body.position);
    Blockage gap{BlockageCause::TooNarrow, body.position, 2 * body.radius, 2 * body.radius};
    const std::vector<Barrier> barriers = barriersAround(scenery, body, gap.limit);
    const auto distance = [&](const Barrier& barrier) { return barrier.distanceTo(point); };
    const auto toward = [&](const Barrier& barrier) {
        return unitOr(closestOnSegment(point, barrier.from, barrier.to) - point, Vec2(0));
    };
    const auto nearest = std::ranges::min_element(barriers, {}, distance);
    for (const Barrier& other : barriers) {
        if (glm::dot(toward(other), toward(*nearest)) < -0.5F) {
            gap.found = std::min(gap.found, distance(*nearest) + distance(other));
        }
    }
    return gap;
}

Blockage headroomAt(const Scenery& scenery, const BodyCylinder& body, float /*before*/) {
    const float feet = body.position.y;
    const float needed = headroomShare * body.stature;
    Blockage ceiling{BlockageCause::TooLow, body.position, needed, needed};
    const auto consider = [&](float height) {
        if (height > feet + maxStepHeight) {
            ceiling.found = std::min(ceiling.found, height - feet);
        }
    };
    std::vector<SurfaceHit> surfaces;
    scenery.surfacesAt(onGround(body.position), {feet, feet + needed}, surfaces);
    std::ranges::for_each(surfaces, consider, &SurfaceHit::height);
    std::ranges::for_each(barriersAround(scenery, body, sampleSpacing), consider, &Barrier::bottom);
    return ceiling;
}

Blockage riseAt(const Scenery& scenery, const BodyCylinder& body, float before) {
    constexpr float steepest = 45;
    const Vec3& place = body.position;
    const auto surface = surfaceUnder(scenery, place, 0.01F);
    if (!surface || surface->use == SurfaceHit::Use::Floor) {
        return {BlockageCause::StepTooHigh, place, std::abs(place.y - before), plannedStepHeight};
    }
    constexpr float span = 0.01F;
    const auto riseBy = [&](const Vec3& offset) {
        const auto beside = surfaceUnder(scenery, place + offset, highestClimb);
        return beside ? beside->height - place.y : 0;
    };
    const Vec2 gradient(riseBy({span, 0, 0}), riseBy({0, 0, span}));
    return {BlockageCause::TooSteep, place, degrees(headingOf({glm::length(gradient), span})),
            steepest};
}

/// By how much it is beyond the limit, as a share of that.
float severityOf(const Blockage& blockage) {
    const float excess = (blockage.found - blockage.limit) / blockage.limit;
    return blockage.cause <= BlockageCause::TooLow ? -excess : excess;
}

/// `measure` takes the body at each point, and the height of the point before.
std::optional<Blockage> worstAlong(const Scenery& scenery, std::span<const Vec3> corners,
                                   BodyCylinder body, float climb, const auto& measure) {
    std::optional<Blockage> worst;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const int samples =
            1 + static_cast<int>(glm::distance(corners[i - 1], corners[i]) / sampleSpacing);
        for (int sample = 1; sample <= samples; ++sample) {
            const float before = body.position.y;
            const float share = static_cast<float>(sample) / static_cast<float>(samples);
            body.position = atHeight(onGround(glm::mix(corners[i - 1], corners[i], share)), before);
            const auto floor = surfaceUnder(scenery, body.position, climb);
            body.position.y = floor ? floor->height : before;
            const Blockage here = measure(scenery, body, before);
            worst = severityOf(here) > (worst ? severityOf(*worst) + 0.001F : 0) ? here : worst;
        }
    }
    return worst;
}

} // namespace

std::optional<Blockage> findBlockage(Navigation& navigation,
                                     const std::shared_ptr<const Scenery>& scenery,
                                     const PathRequest& request) {
    const SizeClass own = sizeClassOf(request.body);
    const auto tryAs = [&](const SizeClass& size, const auto& measure) -> std::optional<Blockage> {
        navigation.prepare(scenery, size);
        const PathResult path = navigation.findRoughPath(request, size);
        return path.reachesGoal ? worstAlong(*scenery, path.corners,
                                             {request.body.position, own.radius, own.stature},
                                             size.climb + 0.05F, measure)
                                : std::nullopt;
    };
    auto blockage = tryAs({own.radius / 3, own.stature}, gapAt);
    blockage = blockage ? blockage : tryAs({own.radius, own.stature / 3}, headroomAt);
    return blockage ? blockage : tryAs({own.radius, own.stature, highestClimb}, riseAt);
}

std::string describe(const Blockage& blockage) {
    const auto& [cause, place, found, limit] = blockage;
    const float excess = std::abs(found - limit);
    switch (cause) {
    case BlockageCause::TooNarrow:
        return say(
            "the gap at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m wide, which is {:.2f} m too narrow",
            place.x, place.y, place.z, found, excess);
    case BlockageCause::TooLow:
        return say(
            "the headroom at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m, which is {:.2f} m too low",
            place.x, place.y, place.z, found, excess);
    case BlockageCause::StepTooHigh:
        return say("the step at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m, which is {:.2f} m too high",
                   place.x, place.y, place.z, found, excess);
    case BlockageCause::TooSteep:
        break;
    }
    return say("the slope at ({:.1f}, {:.1f}, {:.1f}) is {:.0f}°, which is {:.0f}° too steep",
               place.x, place.y, place.z, found, excess);
}

} // namespace populace
