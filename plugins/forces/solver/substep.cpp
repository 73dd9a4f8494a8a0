#include "substep.h"

namespace populace::forces {
namespace {

constexpr std::size_t maxClampings = 100;

float settingOf(const FieldSet& fieldSet, std::uint32_t index) {
    return index < fieldSet.settings.size() ? sanitised(fieldSet.settings[index]) : 0;
}

/// If the subject stands for every visitor, this is the distance to the nearest.
float distanceTo(const Substep& step, std::uint32_t agent, std::uint32_t subject) {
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

Vec3 Substep::offset(std::uint32_t agent, const Vec3& place) const {
    const Vec3 away = mover(agent).position - place;
    return {away.x, model.body(agent).sort == FieldEntity::Category::Walker ? 0 : away.y, away.z};
}

float Substep::evaluate(const expr::Expression& formula, const Settings& settings,
                        const Interaction& interaction, const FormulaInputs& inputs) const {
    return formula.evaluate([&](std::uint32_t slot, std::uint32_t subject, float) {
        switch (slot) {
        case Gap:
            return inputs.gap;
        case Across:
            return glm::dot(inputs.motion, interaction.normal);
        case Along:
            return inputs.sense *
                   glm::length(inputs.motion -
                               interaction.normal * glm::dot(inputs.motion, interaction.normal));
        case Speed:
            return inputs.sense * glm::length(inputs.motion);
        case SpeedX:
        case SpeedY:
        case SpeedZ:
            return inputs.motion[static_cast<int>(slot - SpeedX)];
        case Spin:
            return interaction.field->coupling == Coupling::Spinning
                       ? inputs.sense * glm::length(inputs.motion)
                       : glm::length(mover(interaction.agent).angularVelocity) *
                             model.body(interaction.agent).halfSize.x;
        case Load:
            return inputs.load;
        case Impact:
            return interaction.impact;
        case Ahead:
            return interaction.ahead;
        case Time:
            return static_cast<float>(now);
        case Height:
            return mover(interaction.agent).position.y - model.body(interaction.agent).halfSize.y;
        case Radius:
            return model.body(interaction.agent).halfSize.x;
        case Area:
            return model.body(interaction.agent).area;
        case Posture:
            return mover(interaction.agent).posture;
        case Distance:
            return distanceTo(*this, interaction.agent, subject);
        case Other:
            return settingOf(
                *model.body(interaction.other == none ? groundIndex : interaction.other).fieldSet,
                subject);
        default:
            return settings[slot - VariableCount];
        }
    });
}

float Substep::strengthOf(const Interaction& interaction, const FormulaInputs& inputs) const {
    const float own =
        evaluate(interaction.field->strength, interaction.field->settings, interaction, inputs);
    if (interaction.partnerField == nullptr) {
        return own * interaction.charges;
    }
    Interaction mirrored = interaction;
    std::swap(mirrored.agent, mirrored.other);
    mirrored.normal = -interaction.normal;
    const float others =
        evaluate(interaction.partnerField->strength, interaction.partnerField->settings, mirrored,
                 {-inputs.motion, inputs.gap, inputs.load, inputs.sense});
    return (own / 2 + others / 2) * interaction.charges;
}

Vec3 Substep::motionOf(const Interaction& interaction) const {
    const Coupling coupling = interaction.field->coupling;
    if (coupling == Coupling::Spinning) {
        return mover(interaction.agent).angularVelocity * model.body(interaction.agent).halfSize.x;
    }
    const bool atRim =
        coupling == Coupling::Sliding && (interaction.field->place.isSurface() ||
                                          interaction.field->place.sort == Place::PlaceKind::Plane);
    const auto velocityOf = [&](std::uint32_t one, float side) {
        return atRim ? mover(one).velocity +
                           glm::cross(mover(one).angularVelocity,
                                      interaction.normal * (side * model.body(one).halfSize.x))
                     : mover(one).velocity;
    };
    return velocityOf(interaction.agent, -1) -
           (interaction.other == none ? interaction.flow : velocityOf(interaction.other, 1));
}

Vec3 Substep::flowAt(std::uint32_t agent) const {
    Vec3 flow(0);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const float speed = evaluate(model.flow[axis], model.settings, {.agent = agent}, {});
        if (!(std::abs(speed) <= maxBodySpeed)) {
            report(groundIndex, nullptr,
                   std::isnan(speed)   ? ClampRecord::Cause::NotANumber
                   : std::isinf(speed) ? ClampRecord::Cause::Infinite
                                       : ClampRecord::Cause::TooStrong);
        }
        flow[static_cast<int>(axis)] = std::clamp(sanitised(speed), -maxBodySpeed, maxBodySpeed);
    }
    return flow;
}

void Substep::report(std::uint32_t agent, const Field* field, ClampRecord::Cause cause) const {
    const ClampRecord clamping{
        std::min(agent, model.visitors()),
        field == nullptr
            ? flowField
            : static_cast<std::uint16_t>(field - model.body(agent).fieldSet->fields.data()),
        cause, 0, static_cast<float>(now)};
    const auto same = [&](const ClampRecord& known) {
        return known.thing == clamping.thing && known.field == clamping.field;
    };
    if (tick.clampRecords.size() < maxClampings && std::ranges::none_of(tick.clampRecords, same)) {
        tick.clampRecords.push_back(clamping);
    }
}

} // namespace populace::forces
