#include "impulse_solver.h"

namespace populace::forces {
namespace {

constexpr int maxPasses = 24;
// In m/s.
constexpr double solverTolerance = 1e-5;
constexpr float velocityTolerance = 1e-4F;
constexpr double derivativeStep = 4e-3;

/// Finds the impulse, from `low` to `high`, that equals what the field gives once that impulse is
/// applied. It is Newton's method, kept within a bracket. `unit` is the impulse that makes 1 m/s.
double solveImplicit(const auto& given, double amount, double low, double high, double unit) {
    constexpr int maxRounds = 40;
    constexpr int trustedRounds = 4;
    amount = std::clamp(amount, low, high);
    for (int round = 0; round < maxRounds; ++round) {
        const double miss = amount - given(amount, true);
        if (std::abs(miss) < solverTolerance * unit) {
            break;
        }
        if (round == 0) { // A field with positive feedback is limited to its initial value.
            (miss > 0 ? low : high) = std::clamp(amount - miss, low, high);
        }
        (miss > 0 ? high : low) = amount;
        // Probes away from the solution, since a kink often lies just beyond it.
        const double aside = std::copysign(derivativeStep * unit, miss);
        const double slope = (amount + aside - given(amount + aside, false) - miss) / aside;
        const double next = std::clamp(amount - miss / std::max(slope, 1.0), low, high);
        if (std::abs(next - amount) < solverTolerance * unit) {
            return next;
        }
        amount = round >= trustedRounds && round % 2 == 0 ? (low + high) / 2 : next;
    }
    return amount;
}

bool appliesTorque(const Interaction& interaction) {
    const Place& place = interaction.field->place;
    return interaction.field->coupling == Coupling::Sliding &&
           (place.isSurface() || place.sort == Place::PlaceKind::Plane);
}

bool isExplicit(const Interaction& interaction) {
    const Field& field = *interaction.field;
    return field.coupling == Coupling::Lift
               ? field.place.sort == Place::PlaceKind::Air
               : !interaction.stiff && !field.readsMotion && !isDissipative(field.coupling);
}

} // namespace

/// The effective inverse mass of an interaction, on each axis.
Vec3 ImpulseSolver::inverseMassOf(const Interaction& interaction) const {
    const auto of = [&](const Body& body) {
        return interaction.field->coupling == Coupling::Spinning
                   ? Vec3(body.rolling)
                   : body.inverseMass + (appliesTorque(interaction) ? body.rolling : 0);
    };
    return of(step_.model.body(interaction.agent)) +
           (interaction.mutual ? of(step_.model.body(interaction.other)) : Vec3(0));
}

/// A field that is not stiff is evaluated at the step's start position, which conserves the energy
/// of a swing or an orbit.
bool ImpulseSolver::isStiff(const Interaction& interaction) const {
    if (!interaction.field->readsGap || interaction.field->coupling != Coupling::Away ||
        interaction.field->place.isSurface()) {
        return interaction.field->readsGap && interaction.field->coupling == Coupling::Away;
    }
    constexpr float stiffnessThreshold = 0.1F;
    const Vec3 motion = step_.motionOf(interaction);
    const float reach = std::abs(glm::dot(motion, interaction.normal)) * step_.seconds + 0.01F;
    const float nearer = interaction.field->place.sort == Place::PlaceKind::Plane
                             ? interaction.gap - reach
                             : std::max(interaction.gap - reach, 0.F);
    const float fall = sanitised(step_.strengthOf(interaction, {motion, nearer})) -
                       sanitised(step_.strengthOf(interaction, {motion, interaction.gap + reach}));
    return fall / (2 * reach) * square(step_.seconds) *
               glm::dot(interaction.normal,
                        inverseMassOf(interaction) * interaction.pushDirection) >
           stiffnessThreshold;
}

void ImpulseSolver::applyImpulse(const Interaction& interaction, const Vec3& impulse) {
    const auto inverseMass = [&](std::uint32_t one, float side) {
        const Body& body = step_.model.body(one);
        PhysicsState& mover = step_.mover(one);
        if (interaction.field->coupling == Coupling::Spinning) {
            mover.angularVelocity += impulse * (body.rolling / body.halfSize.x);
            return;
        }
        mover.velocity += impulse * body.inverseMass * side;
        if (appliesTorque(interaction) && body.rolling != 0) {
            mover.angularVelocity +=
                glm::cross(impulse, interaction.normal) * (body.rolling / body.halfSize.x);
        }
    };
    inverseMass(interaction.agent, 1);
    if (interaction.mutual) {
        inverseMass(interaction.other, -1);
    }
}

bool ImpulseSolver::solve(Interaction& interaction) {
    const Field& field = *interaction.field;
    const Vec3 inverseMass = inverseMassOf(interaction);
    const Vec3 free = step_.motionOf(interaction) - inverseMass * interaction.impulse;
    const bool dissipative = isDissipative(field.coupling);
    const Vec3 along = field.coupling == Coupling::Sliding
                           ? free - interaction.normal * glm::dot(free, interaction.normal)
                           : free;
    const Vec3 pushDirection =
        dissipative ? unitOr(along * field.axes, Vec3(0)) : interaction.pushDirection;
    const Vec3 response = inverseMass * pushDirection;
    const bool carriesLoad = field.coupling == Coupling::Away && interaction.contact != 0;
    const float othersLoad = loads_[interaction.contact] -
                             (carriesLoad ? std::max(interaction.amount, 0.F) / step_.seconds : 0);
    const bool bounded = !field.place.isSurface() && field.place.sort != Place::PlaceKind::Plane;
    const auto given = [&](double amount, bool keep) {
        const Vec3 motion = free + response * static_cast<float>(amount);
        const float gap =
            interaction.gap +
            (interaction.stiff ? glm::dot(motion, interaction.normal) * step_.seconds : 0);
        const float strength = step_.strengthOf(
            interaction, {motion, bounded ? std::max(gap, 0.F) : gap, othersLoad,
                          dissipative && glm::dot(motion, pushDirection) < 0 ? -1.F : 1.F});
        interaction.lastStrength = keep ? strength : interaction.lastStrength;
        return static_cast<double>(sanitised(strength)) * step_.seconds;
    };

    double amount = 0;
    if (const float yield = glm::length(response); yield > 1e-20F) {
        const double unit = 1.0 / yield;
        // Lift only turns a velocity, and in one step by no more than its size.
        const double most =
            unit * (field.coupling == Coupling::Lift && isExplicit(interaction) ? glm::length(free)
                                                                                : 2 * maxBodySpeed);
        const double least =
            dissipative
                ? std::min(-glm::dot(free, pushDirection) / glm::dot(response, pushDirection), 0.F)
                : -most;
        amount = isExplicit(interaction)
                     ? std::clamp(given(0, true), least, most)
                     : solveImplicit(given, interaction.amount, least, most, unit);
    } else if (!dissipative) {
        // A singularity at zero distance has no direction, but must still be reported.
        given(0, true);
    }
    interaction.amount = static_cast<float>(amount);
    if (carriesLoad) {
        loads_[interaction.contact] =
            std::max(othersLoad + std::max(interaction.amount, 0.F) / step_.seconds, 0.F);
    }
    const Vec3 change = pushDirection * interaction.amount - interaction.impulse;
    interaction.impulse += change;
    applyImpulse(interaction, change);
    return lengthSquared(change * inverseMass) > square(velocityTolerance);
}

void ImpulseSolver::reportFault(const Interaction& interaction) const {
    using enum ClampRecord::Cause;
    if (!std::isfinite(interaction.lastStrength)) {
        step_.report(interaction.agent, interaction.field,
                     std::isnan(interaction.lastStrength) ? NotANumber : Infinite);
    } else if (const Vec3 gained =
                   interaction.impulse * step_.model.body(interaction.agent).inverseMass;
               lengthSquared(step_.mover(interaction.agent).velocity) > square(maxBodySpeed) &&
               glm::dot(gained, step_.mover(interaction.agent).velocity) > maxBodySpeed) {
        step_.report(interaction.agent, interaction.field, TooStrong);
    }
}

void ImpulseSolver::apply(std::span<Interaction> interactions, std::uint32_t contacts) {
    loads_.resize(contacts);
    for (Interaction& interaction : interactions) {
        interaction.stiff = isStiff(interaction);
    }
    // Later passes skip most links, and read only this to do so.
    struct PendingLink {
        Interaction* interaction = nullptr;
        std::uint32_t agent = 0;
        std::uint32_t other = 0;
        std::uint32_t solvedAt = 0;
    };
    std::vector<PendingLink> pending;
    pending.reserve(interactions.size());
    for (Interaction& interaction : interactions) {
        if (isExplicit(interaction)) {
            solve(interaction);
        } else {
            pending.push_back({&interaction, interaction.agent,
                               interaction.other == none ? groundIndex : interaction.other});
        }
    }
    bool changed = true;
    for (int pass = 0; pass < maxPasses && std::exchange(changed, false); ++pass) {
        for (auto& [interaction, agent, other, solvedAt] : pending) {
            if (pass > 0 && solvedAt >= std::max(changedAt_[agent], changedAt_[other])) {
                continue;
            }
            solvedAt = ++clock_;
            if (solve(*interaction)) {
                changedAt_[agent] = changedAt_[interaction->mutual ? other : agent] = clock_;
                changed = true;
            }
        }
    }
    for (const Interaction& interaction : interactions) {
        reportFault(interaction);
    }
}

} // namespace populace::forces
