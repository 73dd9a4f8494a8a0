#pragma once

#include "document/document.h"
#include "document/edit_target.h"
#include "world/feeling_band.h"

namespace populace {

// The feelings between species, single inhabitants and avatars, as a graph.

struct Relation {
    std::string from; ///< A species, or one inhabitant.
    std::string toward;
    float value = 0;        ///< The middle of its range, if it has one.
    bool single = false;    ///< `from` is one inhabitant.
    bool inherited = false; ///< It comes from a parent species.

    /// "Pigeons hate dogs", or "Mira loves avatars".
    std::string sentence() const;
};

/// "mira hates rex", or for several "pigeons hate dogs".
std::string clauseOf(const std::string& who, FeelingBand band, bool single,
                     const std::string& toward);
/// "hate", or for a single one "hates".
std::string verbOf(FeelingBand band, bool single);
Colour colourOf(FeelingBand band);

/// The relations in a list of feelings. Of several toward the same target, only the last counts.
std::vector<Relation> relationsIn(const Value* feelings, const std::string& from, bool single);

/// Every species' feelings, followed by those of the first `maxIndividuals` inhabitants that have
/// their own.
std::vector<Relation> relationsOf(const World& world, std::size_t maxIndividuals);

/// How many inhabitants each species has, by its id.
std::map<std::string, std::size_t> headCounts(const Document& document);

/// The targets of all their feelings, own or inherited, in list order.
std::vector<std::string> targetsOf(std::span<const EditTarget> editTargets);

/// An entity's own and inherited feeling toward one target. Each is null where there is none.
struct FeelingRecords {
    const Record* own = nullptr;
    const Record* inherited = nullptr;

    const Record* effective() const { return own != nullptr ? own : inherited; }
};

FeelingRecords feelingOf(const EditTarget& editTarget, const std::string& toward);

/// Replaces an entity's own feeling toward a target. Passing no record removes it.
void setFeeling(EditTarget& editTarget, const std::string& toward,
                const std::optional<Record>& feeling);

/// A feeling's value, or the middle of its range.
float strengthOf(const Record& feeling);

/// Sets a species' or an inhabitant's feeling toward another, or with none takes it away.
Transaction setFeelingTransaction(const World& world, const std::string& from,
                                  const std::string& toward, const std::optional<Value>& feeling);

/// The positions of the species graph's nodes, by the id of the species or of the avatars.
using NodePositions = std::map<std::string, Vec2>;
NodePositions nodePositionsOf(const World& world);
Transaction placeNodes(const World& world, const NodePositions& places, std::string name);

} // namespace populace
