#pragma once

#include "display/clip_cache.h"
#include "world/entities.h"
#include "world/transaction.h"

// Gives a species captured locomotion in one step.

namespace populace {

/// Whether the body is a model that moves by its own clips, and so by no captured ones.
bool isCreatureModel(const World& world, const std::string& body);

/// Whether it walks as a humanoid, and so can play captured gaits.
bool isHumanoid(const World& world, const Traits& traits);
std::vector<std::string> humanoidSpeciesOf(const World& world);

/// What was chosen among a world's clips.
struct GaitChoice {
    /// The takes in which someone walks or runs: a set for each skeleton that has a walk.
    std::vector<std::vector<std::string>> sets;
    std::string idle;                 ///< A clip that is named as one, or empty.
    std::vector<std::string> leftOut; ///< All the others.
};

GaitChoice chooseGaits(const Project& project, ClipCache& clipCache);

/// The choice replaces the species' locomotion. An idle that it has is kept.
Transaction assignGaits(const World& world, const std::string& species, const GaitChoice& choice);

} // namespace populace
