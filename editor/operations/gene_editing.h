#pragma once

#include "document/document.h"
#include "document/edit_target.h"
#include "tick/frame.h"

// Changes to the genes of the selected agent, member or species.

namespace populace {

/// The profile of one random member of a species with these values.
Profile sampleProfile(const Record& species, Random random);

/// The profile of the selected inhabitant, or of a sample member of the selected species. None for
/// anything else.
std::optional<Profile> profileOf(const Document& document, const Selection& selection);

/// A labelled profile for each combination of the extremes of a species' height, legs and build.
/// The shortest is first, and the tallest last. An empty id stands for any stock humanoid.
std::vector<std::pair<std::string, Profile>> extremeProfiles(const World& world,
                                                             const std::string& species);

/// Draws new genes, which for an agent stay within its species' ranges. If its looks vary, it also
/// draws its character, colours, parts and accessories again.
void randomiseLooks(EditTarget& editTarget, const Document& document, Random random);

/// A species gets a range round each gene, so that its members still differ.
void assignGenes(EditTarget& editTarget, const Genes& genes);

} // namespace populace
