#pragma once

#include "display/retarget_cache.h"
#include "document/edit_target.h"

// Assigning clips to inhabitants and species.
namespace populace {

/// A property of an inhabitant or a species that a clip can be assigned to.
struct ClipSlot {
    std::string label;
    PropertyPath path;
};

/// The slots are its routine, its role if that takes a clip, and each gait and gesture.
std::vector<ClipSlot> clipSlotsOf(const EditTarget& editTarget, const Catalogue& catalogue);

Transaction assignClip(const World& world, EditTarget editTarget, const ClipSlot& part,
                       const std::string& clip);

/// Each humanoid species that lacks an idle, walk or run clip, with the names of the missing gaits.
std::vector<std::pair<std::string, std::vector<std::string>>> missingGaits(const World& world);

/// Assigns a clip to each gait that a species lacks, choosing among the world's clips by foot speed
/// and name. The transaction has no edits if no clip suits.
Transaction assignGaitClips(const World& world, RetargetCache& retargetCache,
                            const std::string& species);

/// The single agents whose routine or role performs, but that have no clip.
Selections performersWithoutClips(const World& world, const Catalogue& catalogue);

/// Assigns these clips to those performers, round robin.
Transaction assignPerformerClips(const World& world, const Catalogue& catalogue,
                                 std::span<const std::string> clips);

} // namespace populace
