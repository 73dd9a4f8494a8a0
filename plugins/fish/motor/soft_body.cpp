#include "soft_body.h"

#include <numeric>

namespace populace::fish {
namespace {

constexpr float springStiffness = 45'000;
constexpr float muscleStiffness = 2 * springStiffness;
constexpr float springDamping = 35;
/// The share of its volume below which flesh resists being squeezed.
constexpr float leastVolume = 0.6F;
constexpr float fleshStiffness = 90'000;
/// The water's push on a unit of area, at a unit of speed straight into it.
constexpr float waterPressure = 3000;
/// A rounded snout parts the water more easily than the flat panels that stand in for it.
constexpr float snoutDrag = 0.2F;
/// Per body length travelled.
constexpr float skinFriction = 0.06F;
/// A body that is thrown through the water faster than it can swim is pushed no harder for that,
/// since it would be crushed.
constexpr float fastestFlow = 3;
constexpr float rightingStrength = 60;

Vec3 ringCentre(const MassVectors& vectors, std::size_t ring) {
    const std::size_t first = ringMass(ring, 0);
    return (vectors[first] + vectors[first + 1] + vectors[first + 2] + vectors[first + 3]) / 4.F;
}

/// The water's push on a flat surface, as the change of velocity of each of the four masses that
/// carry it. The last factor makes the step implicit, so that it can never reverse their motion.
Vec3 pushOn(const Vec3& normal, float area, const Vec3& flow, float seconds) {
    const float rate = waterPressure * area * glm::length(flow) * seconds / 4;
    return normal * (-glm::dot(normal, flow) * rate / (1 + 2 * rate));
}

/// With no water to work against, a body would shake ever harder. This leaves its centre alone.
void dampThrashing(BodyState& state, float seconds) {
    constexpr float rate = 15;
    const Vec3 mean = meanOf(state.velocities);
    for (Vec3& velocity : state.velocities) {
        velocity += (mean - velocity) * (rate * seconds);
    }
}

} // namespace

BodyState SoftBody::atRest(float heading) const {
    BodyState state;
    std::ranges::transform(plan_.masses, state.positions.begin(), [&](const Vec3& mass) {
        return atHeight(fromBody(onGround(mass), direction(heading)), mass.y);
    });
    return state;
}

void SoftBody::integrate(BodyState& state, const Actuation& actuation, bool inWater,
                         float seconds) const {
    pullSprings(state, actuation, seconds);
    resistFolding(state, seconds);
    if (inWater) {
        pushWater(state, seconds);
        workFins(state, actuation, seconds);
    } else {
        dampThrashing(state, seconds);
    }
    for (std::size_t mass = 0; mass < massCount; ++mass) {
        state.positions[mass] += state.velocities[mass] * seconds;
    }
}

/// A muscle contracts by shortening its rest length. Each spring pulls its two ends equally, so
/// that no muscle can move the body's centre.
void SoftBody::pullSprings(BodyState& state, const Actuation& actuation, float seconds) const {
    const MassVectors before = state.velocities;
    for (const BodyPlan::Spring& spring : plan_.springs) {
        const Vec3 span = state.positions[spring.to] - state.positions[spring.from];
        const float length = std::max(glm::length(span), tiny);
        const float inverse = 1 / length;
        const float activation = activationOf(spring, actuation);
        const float stretch = length - spring.length * (1 - activation * tissue_.contraction);
        const float stiffness = spring.side != 0 ? muscleStiffness : springStiffness;
        const float rate = glm::dot(before[spring.to] - before[spring.from], span) * inverse;
        const float tension = tissue_.stiffness * stiffness * stretch + springDamping * rate;
        const Vec3 impulse = span * (tension * inverse * seconds);
        state.velocities[spring.from] += impulse;
        state.velocities[spring.to] -= impulse;
    }
}

/// Springs alone are just as content with a segment that is turned inside out. So the flesh also
/// resists being squeezed flat.
void SoftBody::resistFolding(BodyState& state, float seconds) const {
    for (const BodyPlan::Tetrahedron& one : plan_.flesh) {
        const float squeeze = leastVolume * one.volume - volumeOf(state.positions, one);
        if (squeeze > 0) {
            const float push = fleshStiffness * squeeze / one.compliance * seconds;
            const std::array<Vec3, 4> gradients = volumeGradients(state.positions, one);
            for (std::size_t i = 0; i < gradients.size(); ++i) {
                state.velocities[one.masses[i]] += gradients[i] * push;
            }
        }
    }
}

/// Only a panel that moves outward displaces water, and is pushed back.
void SoftBody::pushWater(BodyState& state, float seconds) const {
    const MassVectors& at = state.positions;
    const MassVectors before = state.velocities;
    const Vec3 mean = meanOf(before);
    const Vec3 excess = mean - noLongerThan(mean, fastestFlow);
    for (const auto& [a, b, c, d] : plan_.skin) {
        const Vec3 twiceArea = glm::cross(at[c] - at[a], at[d] - at[b]);
        const Vec3 velocity = (before[a] + before[b] + before[c] + before[d]) / 4.F - excess;
        if (glm::dot(twiceArea, velocity) > 0) {
            const float size = std::max(glm::length(twiceArea), tiny);
            const float area = size / 2 * (a == noseMass ? snoutDrag : 1);
            const Vec3 push = pushOn(twiceArea / size, area, velocity, seconds);
            for (const std::uint8_t mass : {a, b, c, d}) {
                state.velocities[mass] += push;
            }
        }
    }
    const float speed = std::min(glm::length(mean), 1000.F);
    for (Vec3& velocity : state.velocities) {
        velocity *= 1 - skinFriction * (3 + speed) * seconds;
    }
}

/// The pectoral fins are flat plates behind the head. Being ahead of the centre, their lift pitches
/// the body. They also keep it upright, by a couple that has no net force.
void SoftBody::workFins(BodyState& state, const Actuation& actuation, float seconds) const {
    const MassVectors& at = state.positions;
    const Vec3 ahead = unitOr(ringCentre(at, 0) - ringCentre(at, 1), Vec3(0, 0, 1));
    const Vec3 left = unitOr(at[ringMass(1, TopLeft)] - at[ringMass(1, TopRight)], Vec3(1, 0, 0));
    const Vec3 up = glm::cross(ahead, left);
    const Vec3 velocity = noLongerThan(ringCentre(state.velocities, 1), fastestFlow);
    const Vec3 normal = up * cosine(actuation.finAngle) - ahead * sine(actuation.finAngle);
    const Vec3 lift = pushOn(normal, tissue_.finArea, velocity, seconds);
    const Vec3 drag = pushOn(ahead, tissue_.finArea * actuation.brake, velocity, seconds);
    const float roll = up.y > 0 ? left.y : std::copysign(1.F, left.y);
    const Vec3 righting = left * (rightingStrength * roll * seconds);
    for (std::size_t corner = 0; corner < 4; ++corner) {
        state.velocities[ringMass(0, corner)] += lift;
        state.velocities[ringMass(1, corner)] += drag + (corner <= TopRight ? righting : -righting);
    }
}

Vec3 meanOf(const MassVectors& vectors) {
    return std::accumulate(vectors.begin(), vectors.end(), Vec3(0)) / float{massCount};
}

Vec3 axisOf(const BodyState& state) {
    const MassVectors& at = state.positions;
    // Each part counts by its distance from the centre, so that a bend turns the axis least.
    const Vec3 front = 0.12F * at[noseMass] + 0.34F * ringCentre(at, 0) + 0.18F * ringCentre(at, 1);
    const Vec3 back = 0.14F * ringCentre(at, 3) + 0.26F * ringCentre(at, 4) +
                      0.12F * (at[tailTop] + at[tailBottom]);
    return unitOr(front - back, Vec3(0, 0, 1));
}

std::array<float, spineSegments> segmentHeadingsOf(const BodyState& state) {
    const MassVectors& at = state.positions;
    const std::array points{at[noseMass],      ringCentre(at, 1),
                            ringCentre(at, 2), ringCentre(at, 3),
                            ringCentre(at, 4), (at[tailTop] + at[tailBottom]) / 2.F};
    std::array<float, spineSegments> headings{};
    for (std::size_t segment = 0; segment < spineSegments; ++segment) {
        headings[segment] = headingOf(onGround(points[segment] - points[segment + 1]));
    }
    return headings;
}

} // namespace populace::fish
