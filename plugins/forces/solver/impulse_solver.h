#pragma once

#include "substep.h"

namespace populace::forces {

/// An implicit, iterative impulse solver for one step. Each interaction's impulse is found from the
/// velocity that results from it, so no field is too stiff to be stable.
class ImpulseSolver {
public:
    explicit ImpulseSolver(const Substep& step) : step_(step), changedAt_(step.size()) {}

    void apply(std::span<Interaction> interactions, std::uint32_t contacts);

private:
    Vec3 inverseMassOf(const Interaction& interaction) const;
    bool isStiff(const Interaction& interaction) const;
    /// Returns whether the impulse changed noticeably.
    bool solve(Interaction& interaction);
    void applyImpulse(const Interaction& interaction, const Vec3& impulse);
    void reportFault(const Interaction& interaction) const;

    const Substep& step_;
    std::vector<float> loads_;
    std::vector<std::uint32_t> changedAt_;
    std::uint32_t clock_ = 0;
};

} // namespace populace::forces
