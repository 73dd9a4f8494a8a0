#pragma once

#include "scene/picture.h"

#include <optional>

namespace populace {

/// From the quickest to draw to the finest.
constexpr std::array<Quality, 7> qualities{{{.resolution = 0.5F, .detail = 0.35F},
                                            {.resolution = 0.67F, .detail = 0.5F},
                                            {.resolution = 0.82F, .detail = 0.55F},
                                            {.detail = 0.6F},
                                            {.detail = 1},
                                            {.softShadows = true, .detail = 1.3F},
                                            {.fineness = 2, .softShadows = true, .detail = 2}}};

constexpr std::size_t lowQuality = 1;
constexpr std::size_t mediumQuality = 4;
constexpr std::size_t highQuality = qualities.size() - 1;

/// Finds the finest quality at which moving pictures keep up.
class QualityDial {
public:
    explicit QualityDial(std::size_t level) : level_(level) {}

    const Quality& quality() const { return qualities[fixed_.value_or(level_)]; }
    /// With none, it adapts.
    void fix(std::optional<std::size_t> level) { fixed_ = level; }
    bool adapts() const { return !fixed_; }

    /// How long a picture took at the present quality.
    void note(double seconds);

private:
    std::size_t level_;
    std::optional<std::size_t> fixed_;
    std::vector<double> recent_;
    /// How many good spells it waits before it tries a finer level. It doubles at each fall.
    int patience_ = 1;
    int goodSpells_ = 0;
};

} // namespace populace
