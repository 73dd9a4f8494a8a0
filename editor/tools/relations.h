#pragma once

#include "document/document.h"
#include "document/subject.h"
#include "sim/appraisal.h"

namespace populace {

// The feelings between species, single inhabitants and avatars, as a graph.

struct Relation {
    std::string from; ///< A species, or one inhabitant.
    std::string toward;
    float value = 0;        ///< The middle of its range, if it has one.
    bool single = false;    ///< It is one inhabitant's.
    bool inherited = false; ///< From a species that its own extends.

    /// "Pigeons hate dogs", or "Mira loves avatars".
    std::string sentence() const;
};

/// "mira hates rex", or for several "pigeons hate dogs".
std::string clauseOf(const std::string& who, FeelingBand band, bool single,
                     const std::string& toward);
/// "hate", or for a single one "hates".
std::string verbOf(FeelingBand band, bool single);
Colour colourOf(FeelingBand band);

/// Those of a list of feelings. Where it has several toward one other, only the one that counts.
std::vector<Relation> relationsIn(const Value* feelings, const std::string& from, bool single);

/// Every species' feelings, and then those of the first `maxIndividuals` inhabitants that have
/// their own.
std::vector<Relation> relationsOf(const World& world, std::size_t maxIndividuals);

/// How many inhabitants each species has, by its id.
std::map<std::string, std::size_t> headCounts(const Document& document);

/// Whom any of them has a feeling toward, its own or inherited, in the order of their lists.
std::vector<std::string> targetsOf(std::span<const EditTarget> editTargets);

/// One's feelings toward one other. Each is null where there is none.
struct FeelingRecords {
    const Record* own = nullptr;
    const Record* inherited = nullptr;

    const Record* effective() const { return own != nullptr ? own : inherited; }
};

FeelingRecords feelingOf(const EditTarget& editTarget, const std::string& toward);

/// Puts a record in the place of its own feeling toward another, or with none takes that away.
void setFeeling(EditTarget& editTarget, const std::string& toward,
                const std::optional<Record>& feeling);

/// The middle of its range, if it has one.
float strengthOf(const Record& feeling);

/// Sets a species' or an inhabitant's feeling toward another, or with none takes it away.
Transaction setFeelingTransaction(const World& world, const std::string& from,
                                  const std::string& toward, const std::optional<Value>& feeling);

/// Where the graph has been told to show species and avatars, by their ids.
using NodePositions = std::map<std::string, Vec2>;
NodePositions nodePositionsOf(const World& world);
Transaction placeNodes(const World& world, const NodePositions& places, std::string name);

} // namespace populace
