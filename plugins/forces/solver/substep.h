#pragma once

#include "forces/model.h"

namespace populace::forces {

/// Nothing goes faster, in m/s.
constexpr float maxBodySpeed = 100;

/// One field acting on one agent from one place, for one step.
struct Interaction {
    const Field* field = nullptr;
    /// The other thing's field with the same formula, if it has one toward the agent. The two then
    /// act as one, with the mean of their strengths, equally and oppositely.
    const Field* partnerField = nullptr;
    std::uint32_t agent = 0;
    std::uint32_t other = none;
    std::uint32_t contact = 0; ///< Interactions at one contact share their load.
    Vec3 normal{0};            ///< From the place to the agent.
    Vec3 pushDirection{0};     ///< Where a positive strength pushes, unless it is dissipative.
    Vec3 flow{0};              ///< The air's velocity.
    Vec3 impulse{0};
    float gap = 0;
    float charges = 1;
    float impact = 0;
    float ahead = 0;
    float amount = 0;       ///< The signed size of the impulse.
    float lastStrength = 0; ///< Its strength when it was last solved, before any clamping.
    bool stiff = false;     ///< It must be evaluated at the gap where the step ends.
    bool mutual = false;    ///< The other thing takes the opposite impulse.
};

/// The state at which an interaction's formula is evaluated.
struct FormulaInputs {
    Vec3 motion{0}; ///< Relative to the place.
    float gap = 0;
    float load = 0;
    float sense = 1; ///< Sign for the unsigned speeds; -1 continues a formula past a standstill.
};

/// One substep of a tick.
struct Substep {
    const Model& model;
    const FieldTick& tick;
    double now = 0;
    float seconds = 0;

    PhysicsState& mover(std::uint32_t index) const { return tick.movers[index]; }
    std::uint32_t size() const { return static_cast<std::uint32_t>(tick.movers.size()); }
    bool isOn(const Field& field, std::uint32_t agent) const {
        return (field.groups & ~mover(agent).switchedOn) == 0;
    }
    /// The offset from a place to an agent. For a walker, its height is zero.
    Vec3 offset(std::uint32_t agent, const Vec3& place) const;

    float evaluate(const expr::Expression& formula, const Settings& settings,
                   const Interaction& interaction, const FormulaInputs& inputs) const;
    /// The strength, including the charges and the partner field if there is one. It may be
    /// infinite or NaN.
    float strengthOf(const Interaction& interaction, const FormulaInputs& inputs) const;
    /// The relative motion of the two things, as the interaction's coupling measures it.
    Vec3 motionOf(const Interaction& interaction) const;
    Vec3 flowAt(std::uint32_t agent) const;

    /// Keeps the first clamping of each field. `field` is null for the flow of the air.
    void report(std::uint32_t agent, const Field* field, ClampRecord::Cause cause) const;
};

constexpr std::uint16_t flowField = UINT16_MAX;

/// Zero for a NaN, and large but finite for an infinity.
inline float sanitised(float strength) {
    constexpr float strongest = 1e30F;
    return std::isnan(strength) ? 0 : std::clamp(strength, -strongest, strongest);
}

} // namespace populace::forces
