#pragma once

#include "core/diagnostic.h"
#include "tick/command.h"
#include "tick/dynamics.h"
#include "vocabulary/thought.h"
#include "world/memory.h"

namespace populace {

/// What goes on between inhabitants at one tick, which no frame shows.
struct Inspection {
    /// One that an agent sees, or has a feeling toward.
    struct Relation {
        Inhabitant from = nobody;
        Inhabitant to = nobody;
        float feeling = 0;
        bool sees = false;
        bool reacts = false;
    };

    /// Where an agent is going, from where it is.
    struct PlannedPath {
        Inhabitant agent = nobody;
        std::vector<Vec2> corners;
        bool unreachable = false;
    };

    /// How many of a species react to another species, or to avatars.
    struct ReactionCount {
        std::string species;
        std::string toward;
        std::uint32_t count = 0;
    };

    struct AdaptedFeeling {
        Recollection recollection;
        std::string species;
        float authored = 0; ///< The feeling that it has shifted from.
    };

    // Of the agents that were asked about.
    std::vector<Relation> relations;
    std::vector<PlannedPath> paths;
    // Of everyone.
    std::vector<ReactionCount> reactionCounts;
    std::vector<AdaptedFeeling> adaptedFeelings;
    Diagnostics clampWarnings; ///< Of force fields.
    std::vector<ForceArrow> arrows;
    // Of one agent that has the mind that was asked about.
    std::string thinker;
    std::vector<Thought> thoughts;
    std::vector<Demonstration> demonstrations;
};

/// Whom a survey is about: these agents, or with none those nearest to a place.
struct InspectionQuery {
    std::vector<std::string> agents;
    Vec2 around{0};
    std::size_t maxAgents = 300;
    std::string mind;
    std::string thinker; ///< Whom to prefer among those who have that mind.
    bool arrows = false;
};

} // namespace populace
