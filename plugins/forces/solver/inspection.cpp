#include "field_world.h"

namespace populace::forces {
namespace {

constexpr int samplesInCurve = 200;

/// The range of distances over which to plot a field.
Vec2 spanOf(const Model& model, const Body& body, const Field& field) {
    const Place& place = field.place;
    if (place.isSurface()) {
        return field.within > 0 ? Vec2(0, field.within) : Vec2(-0.004F, 0.01F);
    }
    const Vec3 there = place.sort == Place::PlaceKind::Point ? place.point
                       : place.sort == Place::PlaceKind::Thing
                           ? model.body(place.thing).start.position
                           : body.start.position;
    return {0, field.within != unlimited
                   ? field.within
                   : std::max(2 * glm::distance(there, body.start.position), 5.F)};
}

} // namespace

std::vector<std::array<Vec3, 2>> FieldWorld::strings(std::span<const PhysicsState> movers) const {
    std::vector<std::array<Vec3, 2>> ends;
    for (std::uint32_t i = 0; i < movers.size(); ++i) {
        for (const Field& field : model_.body(i).fieldSet->fields) {
            const std::uint32_t other = field.place.thing;
            if (field.drawn && movers[i].absent == 0 &&
                (field.groups & ~movers[i].switchedOn) == 0 &&
                (other == none || other < movers.size())) {
                ends.push_back({movers[i].position,
                                other == none ? field.place.point : movers[other].position});
            }
        }
    }
    return ends;
}

std::vector<AppliedForce> FieldWorld::appliedForces(const FieldTick& tick) const {
    std::vector<AppliedForce> found;
    const auto massOf = [&](std::uint32_t mover) { return model_.body(mover).fieldSet->inertia.x; };
    const auto add = [&](const std::vector<Interaction>& interactions, float seconds) {
        for (const Interaction& interaction : interactions) {
            if (interaction.amount == 0 || interaction.field->coupling == Coupling::Spinning) {
                continue;
            }
            found.push_back({interaction.agent, interaction.field->name,
                             interaction.impulse / seconds, massOf(interaction.agent),
                             interaction.amount > 0, interaction.field->intent});
            if (interaction.partnerField != nullptr) {
                found.push_back({interaction.other, interaction.partnerField->name,
                                 -interaction.impulse / seconds, massOf(interaction.other),
                                 interaction.amount > 0});
            }
        }
    };
    std::vector<Interaction> interactions;
    solveIntent(tick, &interactions);
    add(interactions, intentHorizon);
    const Substep step{model_, tick, tick.now, tick.seconds / substepsPerTick};
    applyFields(step, activeMoversOf(tick), interactions);
    add(interactions, step.seconds);
    return found;
}

std::vector<FieldCurve> FieldWorld::curves(std::uint32_t thing) const {
    std::vector<PhysicsState> movers(model_.bodies.size());
    std::ranges::transform(model_.bodies, movers.begin(), &Body::start);
    std::vector<ClampRecord> clampings;
    const FieldTick tick{movers, clampings};
    const Substep step{model_, tick};
    const Body& body = model_.body(thing);
    const float weight = 9.81F * body.fieldSet->settings[massSetting];

    std::vector<FieldCurve> curves;
    for (const Field& field : body.fieldSet->fields) {
        const auto charge = std::ranges::find(body.fieldSet->charges, field.kind,
                                              &std::pair<std::uint32_t, float>::first);
        const Interaction interaction{
            .field = &field,
            .agent = thing,
            .other = field.place.thing,
            .normal = {0, 1, 0},
            .charges = charge == body.fieldSet->charges.end() ? 1 : charge->second,
            .ahead = 1};
        FieldCurve& curve = curves.emplace_back(FieldCurve{field.name, field.line, field.inWorld});
        const Vec2 span = spanOf(model_, body, field);
        for (int i = 0; i <= samplesInCurve; ++i) {
            const float gap = glm::mix(span.x, span.y, static_cast<float>(i) / samplesInCurve);
            curve.samples.emplace_back(gap, step.strengthOf(interaction, {{1, 0, 0}, gap, weight}));
        }
    }
    curves.insert(curves.end(), body.fieldSet->inertias.begin(), body.fieldSet->inertias.end());
    return curves;
}

std::string FieldWorld::nameOf(const ClampRecord& clamping) const {
    return clamping.field == flowField
               ? "flow"
               : model_.body(clamping.thing).fieldSet->fields.at(clamping.field).name;
}

} // namespace populace::forces
