#pragma once

#include "retarget/retarget.h"
#include "world/motion_meter.h"

// Takes that were captured together, such as the two halves of a couple's dance.

namespace populace {

/// A clip with its fit to the stock bones.
struct FittedClip {
    ClipSource source;
    std::shared_ptr<const Fit> fit;
};

/// One hand of one of the takes. A side is 0 for the left.
struct EnsembleHand {
    std::size_t member = 0;
    std::size_t side = 0;

    bool operator==(const EnsembleHand&) const = default;
};

/// A time for which a hand holds another, or a place. It is in seconds of the leader's whole clip.
struct HandContact {
    EnsembleHand hand;
    std::optional<EnsembleHand> other;
    std::optional<Vec3> place; ///< With neither, it stays where it is.
    double from = 0;
    double to = 0;
};

struct Ensemble {
    /// On the stock bones, in the leader's space, and with its frames. They are not cut.
    std::vector<Clip> clips;
    /// For each, its own fitted clip's time when the leader's begins, and for each second after.
    std::vector<std::pair<double, double>> clocks;
    std::vector<HandContact> contacts; ///< Those found between the takes, and those pinned.
};

/// Puts takes back into the space and time that they were captured in, and finds where their hands
/// meet. The first leads. Files may differ in their units. It fails for takes that cannot have been
/// captured together. One take alone has only its pins.
Result<Ensemble> ensembleOf(std::span<const FittedClip> takes);

/// The clips, each cut as the leader's entry says. The leader's starts at the origin.
std::vector<Clip> cutClipsOf(const Ensemble& ensemble, const ClipEntry& leader);

} // namespace populace
