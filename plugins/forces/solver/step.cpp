#include "step.h"

namespace populace::forces {
namespace {

constexpr std::size_t mostClampings = 100;

float settingOf(const Kit& kit, std::uint32_t index) {
    return index < kit.settings.size() ? tamed(kit.settings[index]) : 0;
}

/// To the nearest, where the subject stands for every visitor.
float distanceTo(const Step& step, std::uint32_t agent, std::uint32_t subject) {
    const Model& model = step.model;
    if (subject >= model.bodies.size()) {
        return glm::length(step.offset(agent, model.points[subject - model.bodies.size()]));
    }
    constexpr float furthest = 1e6F;
    float nearest = furthest;
    for (std::uint32_t one = subject;
         one < (subject == model.visitors() ? step.size() : subject + 1); ++one) {
        if (step.mover(one).absent == 0 || subject != model.visitors()) {
            nearest = std::min(nearest, glm::length(step.offset(agent, step.mover(one).position)));
        }
    }
    return nearest;
}

} // namespace

Vec3 Step::offset(std::uint32_t agent, const Vec3& place) const {
    const Vec3 away = mover(agent).position - place;
    return {away.x, model.body(agent).sort == FieldThing::Sort::Walker ? 0 : away.y, away.z};
}

float Step::evaluate(const expr::Expression& formula, const Settings& settings, const Link& link,
                     const Moment& moment) const {
    return formula.evaluate([&](std::uint32_t slot, std::uint32_t subject, float) {
        switch (slot) {
        case Gap:
            return moment.gap;
        case Across:
            return glm::dot(moment.motion, link.normal);
        case Along:
            return moment.sense *
                   glm::length(moment.motion - link.normal * glm::dot(moment.motion, link.normal));
        case Speed:
            return moment.sense * glm::length(moment.motion);
        case SpeedX:
        case SpeedY:
        case SpeedZ:
            return moment.motion[static_cast<int>(slot - SpeedX)];
        case Spin:
            return link.field->coupling == Coupling::Spinning
                       ? moment.sense * glm::length(moment.motion)
                       : glm::length(mover(link.agent).spin) * model.body(link.agent).half.x;
        case Load:
            return moment.load;
        case Impact:
            return link.impact;
        case Ahead:
            return link.ahead;
        case Time:
            return static_cast<float>(now);
        case Height:
            return mover(link.agent).position.y - model.body(link.agent).half.y;
        case Radius:
            return model.body(link.agent).half.x;
        case Area:
            return model.body(link.agent).area;
        case Posture:
            return mover(link.agent).posture;
        case Distance:
            return distanceTo(*this, link.agent, subject);
        case Other:
            return settingOf(*model.body(link.other == none ? theGround : link.other).kit, subject);
        default:
            return settings[slot - VariableCount];
        }
    });
}

float Step::strengthOf(const Link& link, const Moment& moment) const {
    const float own = evaluate(link.field->strength, link.field->settings, link, moment);
    if (link.answer == nullptr) {
        return own * link.charges;
    }
    Link mirrored = link;
    std::swap(mirrored.agent, mirrored.other);
    mirrored.normal = -link.normal;
    const float others = evaluate(link.answer->strength, link.answer->settings, mirrored,
                                  {-moment.motion, moment.gap, moment.load, moment.sense});
    return (own / 2 + others / 2) * link.charges;
}

Vec3 Step::motionOf(const Link& link) const {
    const Coupling coupling = link.field->coupling;
    if (coupling == Coupling::Spinning) {
        return mover(link.agent).spin * model.body(link.agent).half.x;
    }
    const bool atRim = coupling == Coupling::Sliding &&
                       (link.field->place.isSkin() || link.field->place.sort == Place::Sort::Plane);
    const auto velocityOf = [&](std::uint32_t one, float side) {
        return atRim
                   ? mover(one).velocity +
                         glm::cross(mover(one).spin, link.normal * (side * model.body(one).half.x))
                   : mover(one).velocity;
    };
    return velocityOf(link.agent, -1) -
           (link.other == none ? link.flow : velocityOf(link.other, 1));
}

Vec3 Step::flowAt(std::uint32_t agent) const {
    Vec3 flow(0);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const float speed = evaluate(model.flow[axis], model.settings, {.agent = agent}, {});
        if (!(std::abs(speed) <= topSpeed)) {
            report(theGround, nullptr,
                   std::isnan(speed)   ? Clamping::Cause::NotANumber
                   : std::isinf(speed) ? Clamping::Cause::Infinite
                                       : Clamping::Cause::TooStrong);
        }
        flow[static_cast<int>(axis)] = std::clamp(tamed(speed), -topSpeed, topSpeed);
    }
    return flow;
}

void Step::report(std::uint32_t agent, const Field* field, Clamping::Cause cause) const {
    const Clamping clamping{
        std::min(agent, model.visitors()),
        field == nullptr ? flowField
                         : static_cast<std::uint16_t>(field - model.body(agent).kit->fields.data()),
        cause, 0, static_cast<float>(now)};
    const auto same = [&](const Clamping& known) {
        return known.thing == clamping.thing && known.field == clamping.field;
    };
    if (tick.clampings.size() < mostClampings && std::ranges::none_of(tick.clampings, same)) {
        tick.clampings.push_back(clamping);
    }
}

} // namespace populace::forces
