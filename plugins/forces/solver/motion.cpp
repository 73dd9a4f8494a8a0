#include "field_world.h"

namespace populace::forces {
namespace {

constexpr float maxCoordinate = 1e4F;
/// How quickly a block turns to lie flat on its support, per second.
constexpr float settlingRate = 10;

/// The impulses that one step's interactions gave one agent.
struct StepTotals {
    Vec3 uniform{0}; ///< The impulse of fields that are the same everywhere.
    Vec3 support{0};
    Vec3 air{0};
    float maxTravel = unlimited; ///< Surfaces beyond this were not checked in this step.
    bool lifted = false;
    bool held = false; ///< A field that depends on distance has acted on it.
};

void accumulate(StepTotals& totals, const Interaction& interaction, const Vec3& impulse) {
    const Field& field = *interaction.field;
    if (interaction.amount == 0) {
        return;
    }
    if (field.readsGap || field.place.isSurface()) {
        totals.held = true;
    } else if (!field.readsMotion && field.coupling == Coupling::Away) {
        totals.uniform += impulse;
    }
    if (field.place.sort == Place::PlaceKind::Air) {
        totals.air += impulse;
        totals.lifted = totals.lifted || field.coupling == Coupling::Lift;
    } else if (field.coupling == Coupling::Away && interaction.contact != 0 &&
               interaction.amount > 0 && impulse.y > 0.4F * interaction.amount) {
        totals.support += impulse;
    }
}

void integrateRotation(PhysicsState& mover, const Vec3& rate, float seconds) {
    // The quaternion's vector part is the tangent of half the angle, approximated by its series.
    const Vec3 half = rate * (seconds / 2);
    if (half != Vec3(0)) {
        mover.rotation =
            glm::normalize(glm::quat(1, half * (1 + lengthSquared(half) / 3)) * mover.rotation);
    }
}

void integrate(const Body& body, PhysicsState& mover, const StepTotals& totals, float seconds) {
    mover.velocity = noLongerThan(mover.velocity, maxBodySpeed);
    mover.angularVelocity = noLongerThan(mover.angularVelocity, maxBodySpeed / body.halfSize.x);
    // In free flight the mean velocity over the step is used, which makes a fall exact.
    const Vec3 mean =
        totals.held
            ? mover.velocity
            : noLongerThan(mover.velocity - totals.uniform * body.inverseMass / 2.F, maxBodySpeed);
    mover.position = glm::clamp(mover.position + noLongerThan(mean * seconds, totals.maxTravel),
                                -maxCoordinate, maxCoordinate);
    if (body.rolling != 0) {
        integrateRotation(mover, mover.angularVelocity, seconds);
    } else if (!body.isInhabitant()) {
        const Vec3 bearing = totals.support != Vec3(0) ? totals.support
                             : totals.lifted           ? totals.air
                                                       : Vec3(0);
        integrateRotation(mover,
                          glm::cross(mover.rotation * up, unitOr(bearing, Vec3(0))) * settlingRate,
                          seconds);
    }
}

} // namespace

FieldWorld::FieldWorld(Model model) : model_(std::move(model)) {
    std::vector<Aabb> boxes;
    for (std::uint32_t i = groundIndex + 1; i < model_.bodies.size(); ++i) {
        const Body& body = model_.bodies[i];
        if (body.isStatic()) {
            boxes.push_back(boxOf(body, body.start, i));
        }
        for (const Field& field : body.fieldSet->fields) {
            const bool searches = field.place.sort >= Place::PlaceKind::Others;
            longestRange_ = std::max(longestRange_, searches ? field.within : 0);
            anyIntent_ = anyIntent_ || field.intent;
        }
    }
    scenery_ = BoxGrid(std::move(boxes));
}

FieldWorld::ActiveMovers FieldWorld::activeMoversOf(const FieldTick& tick) const {
    ActiveMovers active;
    Aabb reach{Vec3(unlimited), Vec3(-unlimited)};
    for (std::uint32_t i = 0; i < tick.movers.size(); ++i) {
        if (model_.body(i).fieldSet->moves && tick.movers[i].absent == 0) {
            const Aabb box = boxOf(model_.body(i), tick.movers[i], i);
            reach = {glm::min(reach.low, box.low), glm::max(reach.high, box.high)};
            active.agents.push_back(i);
        }
    }
    if (active.agents.empty()) {
        return active;
    }
    reach = reach.widened(longestRange_ + 2 * maxBodySpeed * tick.seconds);
    for (std::uint32_t i = 0; i < tick.movers.size(); ++i) {
        const Body& body = model_.body(i);
        if (!body.isStatic() && tick.movers[i].absent == 0 &&
            boxOf(body, tick.movers[i], i).overlaps(reach)) {
            active.movers.push_back(i);
        }
    }
    return active;
}

void FieldWorld::applyFields(const Substep& step, const ActiveMovers& active,
                             std::vector<Interaction>& interactions) const {
    interactions.clear();
    InteractionFinder finder(step, scenery_, active.movers);
    for (const std::uint32_t agent : active.agents) {
        finder.findFor(agent, false, interactions);
    }
    for (const std::uint32_t one : active.movers) {
        PhysicsState& mover = step.mover(one);
        mover.previousVelocity = mover.velocity;
        mover.velocity += mover.intentAcceleration * step.seconds;
    }
    ImpulseSolver(step).apply(interactions, finder.contacts());
}

void FieldWorld::advance(const FieldTick& tick) const {
    const ActiveMovers active = activeMoversOf(tick);
    const float seconds = tick.seconds / substepsPerTick;
    std::vector<StepTotals> totalsByMover;
    thread_local std::vector<Interaction> interactions; // Kept only for its storage.
    for (int i = 0; i < substepsPerTick && !active.agents.empty(); ++i) {
        const Substep step{model_, tick, tick.now + static_cast<double>(seconds) * i, seconds};
        totalsByMover.assign(active.agents.back() + 1, {});
        for (const std::uint32_t agent : active.agents) {
            const auto meetsSurfaces = [](const Field& field) {
                return field.place.isSurface() && !field.intent;
            };
            if (std::ranges::any_of(model_.body(agent).fieldSet->fields, meetsSurfaces)) {
                totalsByMover[agent].maxTravel = maxTravelOf(step.mover(agent), seconds);
            }
        }
        applyFields(step, active, interactions);
        for (const Interaction& interaction : interactions) {
            accumulate(totalsByMover[interaction.agent], interaction, interaction.impulse);
            if (interaction.partnerField != nullptr) {
                accumulate(totalsByMover[interaction.other], interaction, -interaction.impulse);
            }
        }
        for (const std::uint32_t one : active.movers) {
            if (PhysicsState& mover = step.mover(one); model_.body(one).fieldSet->moves) {
                integrate(model_.body(one), mover, totalsByMover[one], seconds);
            } else {
                mover.position += mover.velocity * seconds;
            }
        }
    }
}

} // namespace populace::forces
