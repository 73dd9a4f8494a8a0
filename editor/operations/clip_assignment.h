#pragma once

#include "document/document.h"
#include "document/edit_target.h"
#include "retarget/ensemble.h"

// Assigning clips to inhabitants and species.
namespace populace {

/// A property of an inhabitant or a species that a clip can be assigned to.
struct ClipSlot {
    std::string label;
    PropertyPath path;
};

/// The slots are its performance, and each gait and gesture. One whose role takes a clip performs
/// by that, and anyone else by its routine.
std::vector<ClipSlot> clipSlotsOf(const EditTarget& editTarget, const Catalogue& catalogue);

Transaction assignClip(const World& world, EditTarget editTarget, const ClipSlot& part,
                       const std::string& clip);

struct PartnerClip {
    std::string id;
    double shareHandInHand = 0; ///< Of the take's length, as it was captured.
    Ensemble ensemble;          ///< Of the two, with this one second.
};

/// The other clips that were captured together with one, as far as their motion shows.
std::vector<PartnerClip> partnerClipsOf(const Project& project, const std::string& clip);

/// Adds two agents who perform two such clips as a couple, and selects the leader.
void addCouple(Document& document, const std::string& leader, const std::string& follower,
               const Vec3& point);

/// Makes a sound a clip's music, and sets the clip's speed, end and music offset so that their
/// beats fall together. Returns the music's beats a minute.
Result<double> fitClipToMusic(Document& document, const std::string& clip,
                              const std::string& sound);

/// The single agents whose routine or role performs, but that have no clip.
Selections performersWithoutClips(const World& world, const Catalogue& catalogue);

/// Assigns these clips to those performers, round robin.
Transaction assignPerformerClips(const World& world, const Catalogue& catalogue,
                                 std::span<const std::string> clips);

} // namespace populace
