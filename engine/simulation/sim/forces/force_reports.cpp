#include "sim/forces/force_reports.h"

#include "core/language.h"
#include "sim/phases/forces.h"

namespace populace {
namespace {

const std::string& idOf(const State& state, std::uint32_t mover) {
    const Forces& forces = state.forces;
    return mover < forces.firstInhabitant ? (*forces.entities)[mover].id
                                          : state.roster[mover - forces.firstInhabitant].id;
}

Diagnostics describeClamps(const Forces& forces, std::span<const ClampRecord> clampRecords) {
    const std::array causes{say("is not a number, so it is taken as 0"),
                            say("has a pole or overflows, so it is clamped"),
                            say("is too strong, so it is clamped")};
    Diagnostics warnings;
    for (const ClampRecord& one : clampRecords) {
        const std::string& id = (*forces.entities)[one.thing].id;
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
        const PhysicsState& mover = forces.movers[forces.bodies[i]];
        dynamics.bodies.push_back({idOf(state, forces.bodies[i]), mover.position, mover.rotation,
                                   forces.displacements[i], mover.angularVelocity});
    }
    std::ranges::sort(dynamics.bodies, {}, &BodyPose::id);
    return dynamics;
}

void addLeanAndPosture(std::vector<AgentActivity>& activities, const State& state) {
    constexpr float slightest = radians(0.5F);
    const Forces& forces = state.forces;
    const auto known = std::ssize(activities);
    for (Inhabitant one = 0; forces.firstInhabitant + one < forces.movers.size(); ++one) {
        const PhysicsState& mover = forces.movers[forces.firstInhabitant + one];
        if (mover.posture == 1 && lengthSquared(mover.lean) < square(slightest)) {
            continue;
        }
        const auto found = std::ranges::lower_bound(activities.begin(), activities.begin() + known,
                                                    one, {}, &AgentActivity::agent);
        AgentActivity& activity = found != activities.begin() + known && found->agent == one
                                      ? *found
                                      : activities.emplace_back(AgentActivity{one});
        activity.lean = mover.lean;
        if (mover.posture < 0.3F) { // The body takes the rest of the time to rise.
            activity.seat = state.bodyLimits[one].stature * Vec3(0, 0.27F, -0.24F);
        }
    }
    std::ranges::inplace_merge(activities, activities.begin() + known, {}, &AgentActivity::agent);
}

std::vector<ForceArrow> arrowsOf(const State& state, const InspectionQuery& query) {
    const Forces& forces = state.forces;
    if (!forces.fields) {
        return {};
    }
    std::vector<PhysicsState> movers = forces.movers;
    std::vector<ClampRecord> clampRecords;
    std::vector<AppliedForce> appliedForces =
        forces.fields->appliedForces(fieldTickOf(state, movers, clampRecords));
    constexpr std::size_t most = 1000;
    if (appliedForces.size() > most) {
        std::ranges::stable_sort(appliedForces, {}, [&](const AppliedForce& one) {
            return lengthSquared(onGround(movers[one.mover].position) - query.around);
        });
        appliedForces.resize(most);
    }
    std::vector<ForceArrow> arrows;
    arrows.reserve(appliedForces.size());
    for (const AppliedForce& one : appliedForces) {
        arrows.push_back({idOf(state, one.mover), one.field, movers[one.mover].position, one.force,
                          one.mass, one.repels, one.intent});
    }
    return arrows;
}

Diagnostics clampWarningsOf(const State& state) {
    return describeClamps(state.forces, state.forces.clampRecords);
}

Diagnostics checkForces(const State& state) {
    const Forces& forces = state.forces;
    Diagnostics faults = forces.diagnostics;
    if (forces.fields) {
        std::vector<PhysicsState> movers = forces.movers;
        std::vector<ClampRecord> clampRecords = forces.clampRecords;
        const FieldTick tick = fieldTickOf(state, movers, clampRecords);
        forces.fields->intend(tick);
        forces.fields->advance(tick);
        append(faults, describeClamps(forces, clampRecords));
    }
    return faults;
}

} // namespace populace
