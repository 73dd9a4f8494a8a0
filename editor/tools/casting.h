#pragma once

#include "document/subject.h"
#include "staging/repertoire.h"

// Giving clips to those who are to play them.
namespace populace {

/// Something that an inhabitant or a species can play a clip as.
struct ClipUse {
    std::string label;
    Path path;
};

/// Its routine, its role if that takes a clip, and each gait and gesture.
std::vector<ClipUse> usesOf(const Subject& subject, const Catalogue& catalogue);

Transaction castClip(const World& world, Subject subject, const ClipUse& part,
                     const std::string& clip);

/// Each species of humanoids that lacks a captured idle, walk or run, with the words for those.
std::vector<std::pair<std::string, std::vector<std::string>>> gaitsLacking(const World& world);

/// Gives a species each of those that it lacks, choosing among the world's clips by how fast their
/// feet go and what they are called. It has no edits if none suits.
Transaction castGaits(const World& world, Repertoire& repertoire, const std::string& species);

/// The single agents who are to perform and have no clip, by their routines or their roles.
Selections performersWithoutClips(const World& world, const Catalogue& catalogue);

/// Gives those performers these clips in turn.
Transaction castPerformers(const World& world, const Catalogue& catalogue,
                           std::span<const std::string> clips);

} // namespace populace
