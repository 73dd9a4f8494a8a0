#include "sim/forces/telling.h"

#include "core/language.h"
#include "sim/phases/forces.h"

namespace populace {
namespace {

const std::string& idOf(const State& state, std::uint32_t mover) {
    const Forces& forces = state.forces;
    return mover < forces.firstInhabitant ? (*forces.things)[mover].id
                                          : state.roster[mover - forces.firstInhabitant].id;
}

Diagnostics described(const Forces& forces, std::span<const Clamping> clampings) {
    const std::array causes{say("is not a number, so it is taken as 0"),
                            say("has a pole or overflows, so it is clamped"),
                            say("is too strong, so it is clamped")};
    Diagnostics warnings;
    for (const Clamping& one : clampings) {
        const std::string& id = (*forces.things)[one.thing].id;
        warnings.push_back(
            {.severity = Severity::Warning,
             .message = say("at {:.2f} s, the field {} of {} {}", one.seconds,
                            inQuotes(forces.fields->nameOf(one)),
                            one.thing == 0 ? sayAs("the world", "after “of”") : inQuotes(id),
                            causes.at(static_cast<std::size_t>(one.cause))),
             .entity = one.thing == 0 ? "" : id});
    }
    return warnings;
}

} // namespace

Dynamics dynamicsOf(const State& state) {
    const Forces& forces = state.forces;
    if (!forces.fields) {
        return {};
    }
    Dynamics dynamics{secondsAt(state.tick), {}, forces.fields->strings(forces.movers)};
    for (std::size_t i = 0; i < forces.bodies.size(); ++i) {
        const Mover& mover = forces.movers[forces.bodies[i]];
        dynamics.bodies.push_back({idOf(state, forces.bodies[i]), mover.position, mover.turn,
                                   forces.strides[i], mover.spin});
    }
    return dynamics;
}

void addBearings(std::vector<Conduct>& conducts, const State& state) {
    constexpr float slightest = radians(0.5F);
    const Forces& forces = state.forces;
    const auto known = std::ssize(conducts);
    for (Inhabitant one = 0; forces.firstInhabitant + one < forces.movers.size(); ++one) {
        const Mover& mover = forces.movers[forces.firstInhabitant + one];
        if (mover.posture == 1 && lengthSquared(mover.lean) < square(slightest)) {
            continue;
        }
        const auto found = std::ranges::lower_bound(conducts.begin(), conducts.begin() + known, one,
                                                    {}, &Conduct::agent);
        Conduct& conduct = found != conducts.begin() + known && found->agent == one
                               ? *found
                               : conducts.emplace_back(Conduct{one});
        conduct.lean = mover.lean;
        if (mover.posture < 0.3F) { // The body takes the rest of the time to rise.
            conduct.seat = state.physiques[one].stature * Vec3(0, 0.27F, -0.24F);
        }
    }
    std::ranges::inplace_merge(conducts, conducts.begin() + known, {}, &Conduct::agent);
}

std::vector<ForceArrow> arrowsOf(const State& state, const Sample& sample) {
    const Forces& forces = state.forces;
    if (!forces.fields) {
        return {};
    }
    std::vector<Mover> movers = forces.movers;
    std::vector<Clamping> clampings;
    std::vector<Exertion> exertions =
        forces.fields->exertions(fieldTickOf(state, movers, clampings));
    constexpr std::size_t most = 1000;
    if (exertions.size() > most) {
        std::ranges::stable_sort(exertions, {}, [&](const Exertion& one) {
            return lengthSquared(onGround(movers[one.mover].position) - sample.around);
        });
        exertions.resize(most);
    }
    std::vector<ForceArrow> arrows;
    arrows.reserve(exertions.size());
    for (const Exertion& one : exertions) {
        arrows.push_back({idOf(state, one.mover), one.field, movers[one.mover].position, one.force,
                          one.mass, one.repels, one.intent});
    }
    return arrows;
}

Diagnostics clampingsOf(const State& state) {
    return described(state.forces, state.forces.clampings);
}

Diagnostics reviewForces(const State& state) {
    const Forces& forces = state.forces;
    Diagnostics faults = forces.faults;
    if (forces.fields) {
        std::vector<Mover> movers = forces.movers;
        std::vector<Clamping> clampings = forces.clampings;
        const FieldTick tick = fieldTickOf(state, movers, clampings);
        forces.fields->intend(tick);
        forces.fields->advance(tick);
        append(faults, described(forces, clampings));
    }
    return faults;
}

} // namespace populace
