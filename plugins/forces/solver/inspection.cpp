#include "field_world.h"

namespace populace::forces {
namespace {

constexpr int samplesInCurve = 200;

/// The stretch of distance over which a field does what it does.
Vec2 spanOf(const Model& model, const Body& body, const Field& field) {
    const Place& place = field.place;
    if (place.isSkin()) {
        return field.within > 0 ? Vec2(0, field.within) : Vec2(-0.004F, 0.01F);
    }
    const Vec3 there = place.sort == Place::Sort::Point   ? place.point
                       : place.sort == Place::Sort::Thing ? model.body(place.thing).start.position
                                                          : body.start.position;
    return {0, field.within != endless
                   ? field.within
                   : std::max(2 * glm::distance(there, body.start.position), 5.F)};
}

} // namespace

std::vector<std::array<Vec3, 2>> FieldWorld::strings(std::span<const Mover> movers) const {
    std::vector<std::array<Vec3, 2>> ends;
    for (std::uint32_t i = 0; i < movers.size(); ++i) {
        for (const Field& field : model_.body(i).kit->fields) {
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

std::vector<Exertion> FieldWorld::exertions(const FieldTick& tick) const {
    std::vector<Exertion> found;
    const auto massOf = [&](std::uint32_t mover) { return model_.body(mover).kit->inertia.x; };
    const auto add = [&](const std::vector<Link>& links, float seconds) {
        for (const Link& link : links) {
            if (link.amount == 0 || link.field->coupling == Coupling::Spinning) {
                continue;
            }
            found.push_back({link.agent, link.field->name, link.impulse / seconds,
                             massOf(link.agent), link.amount > 0, link.field->intent});
            if (link.answer != nullptr) {
                found.push_back({link.other, link.answer->name, -link.impulse / seconds,
                                 massOf(link.other), link.amount > 0});
            }
        }
    };
    std::vector<Link> links;
    wish(tick, &links);
    add(links, foresight);
    const Step step{model_, tick, tick.now, tick.seconds / stepsInTick};
    exert(step, playersOf(tick), links);
    add(links, step.seconds);
    return found;
}

std::vector<FieldCurve> FieldWorld::curves(std::uint32_t thing) const {
    std::vector<Mover> movers(model_.bodies.size());
    std::ranges::transform(model_.bodies, movers.begin(), &Body::start);
    std::vector<Clamping> clampings;
    const FieldTick tick{movers, clampings};
    const Step step{model_, tick};
    const Body& body = model_.body(thing);
    const float weight = 9.81F * body.kit->settings[massSetting];

    std::vector<FieldCurve> curves;
    for (const Field& field : body.kit->fields) {
        const auto charge = std::ranges::find(body.kit->charges, field.kind,
                                              &std::pair<std::uint32_t, float>::first);
        const Link link{.field = &field,
                        .agent = thing,
                        .other = field.place.thing,
                        .normal = {0, 1, 0},
                        .charges = charge == body.kit->charges.end() ? 1 : charge->second,
                        .ahead = 1};
        FieldCurve& curve = curves.emplace_back(FieldCurve{field.name, field.line, field.inWorld});
        const Vec2 span = spanOf(model_, body, field);
        for (int i = 0; i <= samplesInCurve; ++i) {
            const float gap = glm::mix(span.x, span.y, static_cast<float>(i) / samplesInCurve);
            curve.samples.emplace_back(gap, step.strengthOf(link, {{1, 0, 0}, gap, weight}));
        }
    }
    curves.insert(curves.end(), body.kit->inertias.begin(), body.kit->inertias.end());
    return curves;
}

std::string FieldWorld::nameOf(const Clamping& clamping) const {
    return clamping.field == flowField
               ? "flow"
               : model_.body(clamping.thing).kit->fields.at(clamping.field).name;
}

} // namespace populace::forces
