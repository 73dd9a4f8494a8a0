#pragma once

#include "core/maths.h"

#include <span>
#include <vector>

namespace populace {

/// A time for which a foot is planted, in seconds of the fitted clip.
struct FootContact {
    double from = 0;
    double to = 0;

    bool operator==(const FootContact&) const = default;
};

/// The left foot's, then the right's.
using FootContacts = std::array<std::vector<FootContact>, 2>;

/// Where an ankle is in each frame.
using AnklePath = std::vector<Vec3>;

/// The times for which an ankle is nearly still, in order. Its height does not count, so a foot on
/// a stair is planted too.
std::vector<FootContact> findContacts(const AnklePath& ankle, double frameTime, float legLength);

/// From `first` to just before `end`.
struct FrameRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// The runs of frames that are marked, in order.
std::vector<FrameRange> rangesOf(const std::vector<bool>& marked);

/// Marks each unmarked run of at most `longest` frames that lies between two marked ones.
void fillGaps(std::vector<bool>& marked, std::size_t longest);

/// The frames that any of the contacts covers, in order. Contacts may overlap, come in any order
/// and reach beyond the clip.
std::vector<FrameRange> framesOf(std::span<const FootContact> contacts, double frameTime,
                                 std::size_t frames);

} // namespace populace
