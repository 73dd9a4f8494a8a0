#include "field_world.h"

namespace populace::forces {
namespace {

/// A group comes after those that it depends on, so one pass carries a change all the way down.
void switchGroups(const Substep& step, std::uint32_t agent) {
    PhysicsState& mover = step.mover(agent);
    mover.switchedOn = 0;
    for (std::uint32_t bit = 1; const Group& group : step.model.body(agent).fieldSet->groups) {
        const auto holds = [&](const expr::Expression& condition) {
            return step.evaluate(condition, group.settings, {.agent = agent}, {mover.velocity}) !=
                   0;
        };
        if ((group.within & ~mover.switchedOn) != 0 || (group.after & ~mover.done) != 0) {
            mover.done &= ~bit; // It starts again when it is next enabled.
        } else if ((mover.done & bit) == 0 && holds(group.when)) {
            (holds(group.until) ? mover.done : mover.switchedOn) |= bit;
        }
        bit <<= 1U;
    }
}

void changePosture(const Substep& step, const Interaction& interaction) {
    const float strength =
        step.strengthOf(interaction, {step.motionOf(interaction), interaction.gap});
    if (!std::isfinite(strength)) {
        step.report(interaction.agent, interaction.field,
                    std::isnan(strength) ? ClampRecord::Cause::NotANumber
                                         : ClampRecord::Cause::Infinite);
    }
    float& posture = step.mover(interaction.agent).posture;
    posture = std::clamp(posture + sanitised(strength) * step.tick.seconds *
                                       step.model.body(interaction.agent).inverseMass.x,
                         0.F, 1.F);
}

} // namespace

std::vector<FieldVelocity> FieldWorld::intend(const FieldTick& tick) const {
    return solveIntent(tick, nullptr);
}

std::vector<FieldVelocity> FieldWorld::solveIntent(const FieldTick& tick,
                                                   std::vector<Interaction>* kept) const {
    const Substep step{model_, tick, tick.now, intentHorizon};
    const ActiveMovers active = activeMoversOf(tick);
    for (const std::uint32_t agent : active.agents) {
        switchGroups(step, agent);
    }
    std::vector<FieldVelocity> wishes;
    if (!anyIntent_) {
        return wishes;
    }
    InteractionFinder finder(step, scenery_, active.movers);
    ImpulseSolver impulses(step);
    std::vector<Interaction> interactions;
    for (const std::uint32_t agent : active.agents) {
        interactions.clear();
        finder.findFor(agent, true, interactions);
        const bool intends = !interactions.empty();
        const auto ofPosture = [](const Interaction& interaction) {
            return interaction.field->coupling == Coupling::Posture;
        };
        for (const Interaction& interaction : interactions) {
            if (ofPosture(interaction)) {
                changePosture(step, interaction);
            }
        }
        std::erase_if(interactions, ofPosture);

        PhysicsState& mover = step.mover(agent);
        const PhysicsState before = mover;
        impulses.apply(interactions, finder.contacts());
        const Vec3 wished = noLongerThan(mover.velocity, maxBodySpeed);
        mover = before;
        if (const Body& body = model_.body(agent); !body.isInhabitant()) {
            const float effort = std::clamp(body.fieldSet->settings[effortSetting], 0.F,
                                            maxBodySpeed / tick.seconds);
            mover.intentAcceleration =
                intends ? noLongerThan((wished - mover.velocity) / intentHorizon, effort) : Vec3(0);
        } else if (intends) {
            wishes.push_back({agent, wished});
        }
        if (kept != nullptr) {
            kept->insert(kept->end(), interactions.begin(), interactions.end());
        }
    }
    return wishes;
}

} // namespace populace::forces
