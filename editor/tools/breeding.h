#pragma once

#include "document/document.h"
#include "document/subject.h"
#include "tick/frame.h"

// Changes to the genes of the selected agent, member or species.

namespace populace {

/// One member that a species with these values might have.
Profile sampleProfile(const Record& species, Random random);

/// The inhabitant that a selection is, or a typical one of a species. None for anything else.
std::optional<Profile> profileOf(const Document& document, const Selection& selection);

/// The members at each corner of a species' ranges of height, legs and build, with the words for
/// them. The shortest is first, and the tallest last. An empty id stands for any stock humanoid.
std::vector<std::pair<std::string, Profile>> extremeProfiles(const World& world,
                                                             const std::string& species);

/// New genes by chance. An agent's stay within its species' ranges.
Genes randomGenesFor(const Document& document, const Selection& selection, Random random);

/// A species gets a range round each gene, so that its members still differ.
void assignGenes(EditTarget& editTarget, const Genes& genes);

} // namespace populace
