#pragma once

#include "document/subject.h"
#include "staging/repertoire.h"

// Giving clips to those who are to play them.
namespace populace {

/// Something that an inhabitant or a species can play a clip as.
struct ClipSlot {
    std::string label;
    PropertyPath path;
};

/// Its routine, its role if that takes a clip, and each gait and gesture.
std::vector<ClipSlot> clipSlotsOf(const EditTarget& editTarget, const Catalogue& catalogue);

Transaction assignClip(const World& world, EditTarget editTarget, const ClipSlot& part,
                       const std::string& clip);

/// Each species of humanoids that lacks a captured idle, walk or run, with the words for those.
std::vector<std::pair<std::string, std::vector<std::string>>> missingGaits(const World& world);

/// Gives a species each of those that it lacks, choosing among the world's clips by how fast their
/// feet go and what they are called. It has no edits if none suits.
Transaction assignGaitClips(const World& world, RetargetCache& retargetCache,
                            const std::string& species);

/// The single agents who are to perform and have no clip, by their routines or their roles.
Selections performersWithoutClips(const World& world, const Catalogue& catalogue);

/// Gives those performers these clips in turn.
Transaction assignPerformerClips(const World& world, const Catalogue& catalogue,
                                 std::span<const std::string> clips);

} // namespace populace
