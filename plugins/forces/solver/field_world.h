#pragma once

#include "impulse_solver.h"
#include "interaction_finder.h"

namespace populace::forces {

class FieldWorld final : public Fields {
public:
    explicit FieldWorld(Model model);

    const Diagnostics& diagnostics() const override { return model_.faults; }
    bool isAgent(std::uint32_t thing) const override { return model_.body(thing).fieldSet->moves; }
    PhysicsState start(std::uint32_t thing) const override { return model_.body(thing).start; }

    // In intent.cpp.
    std::vector<FieldVelocity> intend(const FieldTick& tick) const override;
    // In motion.cpp.
    void advance(const FieldTick& tick) const override;
    // In inspection.cpp.
    std::vector<std::array<Vec3, 2>> strings(std::span<const PhysicsState> movers) const override;
    std::vector<AppliedForce> appliedForces(const FieldTick& tick) const override;
    std::vector<FieldCurve> curves(std::uint32_t thing) const override;
    std::string nameOf(const ClampRecord& clamping) const override;

private:
    static constexpr int substepsPerTick = 4;
    /// Intent asks for the velocity that its fields would give in this many seconds.
    static constexpr float intentHorizon = 0.5F;

    /// The indices of the things that take part in a tick, in ascending order.
    struct ActiveMovers {
        std::vector<std::uint32_t> agents;
        std::vector<std::uint32_t> movers; ///< The agents, and the inhabitants that they may meet.
    };

    ActiveMovers activeMoversOf(const FieldTick& tick) const;
    /// Changes the agents' velocities, and replaces `interactions` with the interactions that did
    /// so.
    void applyFields(const Substep& step, const ActiveMovers& active,
                     std::vector<Interaction>& interactions) const;
    /// Also appends the interactions to `kept`, if that is not null.
    std::vector<FieldVelocity> solveIntent(const FieldTick& tick,
                                           std::vector<Interaction>* kept) const;

    Model model_;
    BoxGrid scenery_;
    float longestRange_ = 0;
    bool anyIntent_ = false;
};

} // namespace populace::forces
