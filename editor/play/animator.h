#pragma once

#include "bodies/model.h"
#include "scene/picture.h"
#include "tick/frame.h"

namespace populace {

/// The stock bodies, in the order of `Travel`.
std::vector<SkinnedMesh> stockMeshes();

/// Who to draw, and when.
struct Showing {
    const Roster& roster;
    std::span<const Figure> figures;
    double seconds = 0; ///< On the world's clock.
    Inhabitant selected = nobody;
    Inhabitant hidden = nobody; ///< Whose eyes the camera is.
};

/// Turns figures into posed instances. It remembers only what is cosmetic, such as where each is
/// in its stride, so nothing in it can change the world.
class Animator {
public:
    /// Fits the world's clips to the stock body, keeping those that it has fitted before.
    void setClips(const Assets& assets);
    /// Forgets every stride and blend.
    void reset() { motions_.clear(); }

    /// Fills in the picture's instances and poses, for its camera.
    void animate(const Showing& showing, Picture& picture);

private:
    struct Movement {
        float phase = 0;      ///< Of its stride or wing beat.
        Vec2 velocity{0};     ///< Smoothed, in its own axes, at the model's size.
        float performing = 0; ///< How far each of these has blended in.
        float waving = 0;
        float still = 0;
        double performed = 0; ///< Seconds into its clip.
    };

    struct FittedClip {
        std::shared_ptr<const Asset> source;
        Clip clip;
    };

    static void advance(Movement& movement, const Profile& profile, const Figure& figure,
                        double seconds, float elapsed);
    Pose poseOf(const Movement& movement, const Profile& profile, const Figure& figure,
                float seconds) const;
    Pose performance(const std::string& clip, double seconds) const;

    std::map<std::string, FittedClip> clips_;
    std::vector<Movement> motions_;
    double seconds_ = 0;
};

} // namespace populace
