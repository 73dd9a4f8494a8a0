#pragma once

#include "scene/picture.h"

#include <optional>

namespace populace {

/// From the quickest to draw to the finest.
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

/// Finds the finest quality at which moving pictures keep up.
class AdaptiveQuality {
public:
    explicit AdaptiveQuality(std::size_t level) : level_(level) {}

    const Quality& quality() const { return qualityLevels[fixed_.value_or(level_)]; }
    /// With none, it adapts.
    void setFixedLevel(std::optional<std::size_t> level) { fixed_ = level; }
    bool isAdaptive() const { return !fixed_; }

    /// How long a picture took at the present quality.
    void recordFrameTime(double seconds);

private:
    std::size_t level_;
    std::optional<std::size_t> fixed_;
    std::vector<double> recent_;
    /// How many good spells it waits before it tries a finer level. It doubles at each fall.
    int windowsBeforeRaise_ = 1;
    int fastWindows_ = 0;
};

} // namespace populace
