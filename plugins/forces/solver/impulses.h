#pragma once

#include "step.h"

namespace populace::forces {

/// Changes velocities by what the links do in one step. Each link's impulse is found from the
/// motion that it leaves behind, so no field is too steep to be stable.
class ImpulseSolver {
public:
    explicit ImpulseSolver(const Substep& step) : step_(step), changedAt_(step.size()) {}

    void apply(std::span<Interaction> interactions, std::uint32_t contacts);

private:
    Vec3 inverseMassOf(const Interaction& interaction) const;
    bool isStiff(const Interaction& interaction) const;
    /// Returns whether it made a difference.
    bool solve(Interaction& interaction);
    void applyImpulse(const Interaction& interaction, const Vec3& impulse);
    void reportFault(const Interaction& interaction) const;

    const Substep& step_;
    std::vector<float> loads_;
    std::vector<std::uint32_t> changedAt_;
    std::uint32_t clock_ = 0;
};

} // namespace populace::forces
