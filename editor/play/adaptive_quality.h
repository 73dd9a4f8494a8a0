#pragma once

#include "scene/render_scene.h"

#include <optional>

namespace populace {

/// The quality levels, from fastest to best.
constexpr std::array<Quality, 7> qualityLevels{
    {{.resolution = 0.5F, .lodScale = 0.35F},
     {.resolution = 0.67F, .lodScale = 0.5F},
     {.resolution = 0.82F, .lodScale = 0.55F},
     {.lodScale = 0.6F},
     {.lodScale = 1},
     {.softShadows = true, .lodScale = 1.3F},
     {.supersampling = 2, .softShadows = true, .lodScale = 2}}};

constexpr std::size_t lowQuality = 1;
constexpr std::size_t mediumQuality = 4;
constexpr std::size_t highQuality = qualityLevels.size() - 1;

/// Adaptive quality: finds the highest level that holds the frame rate.
class AdaptiveQuality {
public:
    explicit AdaptiveQuality(std::size_t level) : level_(level) {}

    const Quality& quality() const { return qualityLevels[fixed_.value_or(level_)]; }
    /// With no level, the quality adapts.
    void setFixedLevel(std::optional<std::size_t> level) { fixed_ = level; }
    bool isAdaptive() const { return !fixed_; }

    /// Records how long a frame took at the current quality.
    void recordFrameTime(double seconds);

private:
    std::size_t level_;
    std::optional<std::size_t> fixed_;
    std::vector<double> recent_;
    /// How many fast windows of frames must pass before a higher level is tried. It doubles each
    /// time the level drops.
    int windowsBeforeRaise_ = 1;
    int fastWindows_ = 0;
};

} // namespace populace
