#pragma once

#include "step.h"

namespace populace::forces {

/// Changes velocities by what the links do in one step. Each link's impulse is found from the
/// motion that it leaves behind, so no field is too steep to be stable.
class Impulses {
public:
    explicit Impulses(const Step& step) : step_(step), changedAt_(step.size()) {}

    void apply(std::span<Link> links, std::uint32_t contacts);

private:
    Vec3 giveOf(const Link& link) const;
    bool isSteep(const Link& link) const;
    /// Returns whether it made a difference.
    bool solve(Link& link);
    void push(const Link& link, const Vec3& impulse);
    void reportFault(const Link& link) const;

    const Step& step_;
    std::vector<float> loads_;
    std::vector<std::uint32_t> changedAt_;
    std::uint32_t clock_ = 0;
};

} // namespace populace::forces
