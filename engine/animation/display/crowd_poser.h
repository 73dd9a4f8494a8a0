#pragma once

#include "display/figure_actor.h"

#include <unordered_map>

namespace populace {

/// Poses everyone who is present, wherever any camera is. So a pose follows from the run alone,
/// and is the same in a film and in an export.
class CrowdPoser {
public:
    /// One inhabitant, from when it comes until it leaves or changes its body.
    struct Stay {
        Stay(const Profile& profile, std::shared_ptr<const ImportedBody> body, std::size_t number);

        std::size_t serial; ///< No other stay of this poser has it.
        FigureActor actor;
        Genes genes;
        float stature;
        double loops = 0;
        std::size_t lastStep = 0;
    };

    using Filter = std::function<bool(const std::string& id)>;

    /// Call it for each moment in turn. With a filter, it poses only those who pass.
    void advance(const DisplayState& display, RetargetCache& retargetCache,
                 const Filter& filter = {});
    void shove(const std::string& id, Vec2 push);
    /// Null for one who was not posed in the last step.
    const Stay* find(const std::string& id) const;

private:
    std::unordered_map<std::string, Stay> stays_;
    std::size_t staysSoFar_ = 0;
    std::size_t steps_ = 0;
    double seconds_ = 0;
};

} // namespace populace
