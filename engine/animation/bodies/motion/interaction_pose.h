#pragma once

#include "bodies/archetype.h"

namespace populace {

/// Sitting, and reaching for or carrying a thing. Points are in metres along the body's axes, and
/// `scale` is the metres in one unit of its rig.
class InteractionPose {
public:
    void advance(const std::optional<Vec3>& seat, const std::optional<Vec3>& hand, float seconds);

    /// Whether it sits, or is on its way down or up.
    bool isSeated() const { return seat_.weight > 0; }

    /// Brings the hips to the seat, or stoops to a low thing. The feet are planted afterwards.
    void lowerBody(Poser& poser, const Archetype& archetype, float scale) const;
    /// Moves the hand to its target. Call it once the trunk's pose is final.
    void reachHand(Poser& poser, const Archetype& archetype, float scale) const;

private:
    /// It keeps its last point while it fades.
    struct FadingTarget {
        Vec3 point{0};
        float weight = 0;

        void follow(const std::optional<Vec3>& wanted, float step);
        float eased() const { return glm::smoothstep(0.F, 1.F, weight); }
    };

    FadingTarget seat_;
    FadingTarget hand_;
};

} // namespace populace
