#pragma once

#include "core/diagnostic.h"
#include "tick/command.h"
#include "tick/dynamics.h"
#include "vocabulary/animat_report.h"
#include "vocabulary/thought.h"
#include "world/memory.h"

namespace populace {

/// Debug data for the editor about one tick, which frames do not carry: relations, paths, forces
/// and mind state.
struct Inspection {
    /// An inhabitant that an agent sees, or has a feeling toward.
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
        std::vector<Vec3> corners;
        bool unreachable = false;
        /// For a route with no path: where its way first ends short, and what is in the way. That
        /// is empty if no smaller body could get through either.
        Vec3 end{0};
        Vec3 blockedAt{0};
        std::string blockage;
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
        float authored = 0; ///< The feeling before adaptation.
        Inhabitant agent = nobody;
        Inhabitant teller = nobody; ///< Who last told it about the visitor, if they are present.
        std::vector<std::string> companions; ///< Their ids.
    };

    /// The nearest agent that a visitor is looking at.
    struct Faced {
        std::string id;
        std::vector<std::string> companions;
    };

    // For the agents in the query.
    std::vector<Relation> relations;
    std::vector<PlannedPath> paths;
    std::vector<std::vector<Inhabitant>> groups; ///< Of companions, each with its leader first.
    // For the whole world.
    std::vector<ReactionCount> reactionCounts;
    std::vector<AdaptedFeeling> adaptedFeelings;
    Diagnostics clampWarnings; ///< From force fields.
    std::vector<ForceArrow> arrows;
    // For one agent that has the queried mind.
    std::string thinker;
    std::vector<Thought> thoughts;
    std::vector<Demonstration> demonstrations;

    std::optional<AnimatReport> animat; ///< If the queried agent is one.
    std::optional<Faced> faced;         ///< By the query's `viewer`.
};

/// Selects what to inspect: these agents, or with none those nearest to a place.
struct InspectionQuery {
    std::vector<std::string> agents;
    Vec2 around{0};
    std::size_t maxAgents = 300;
    std::string mind;
    std::string thinker; ///< The preferred agent among those with that mind.
    bool arrows = false;
    std::string animat; ///< The id of the agent whose retinas, muscles and drives to report.
    std::string viewer; ///< The id of the inhabitant that the user steers.
};

} // namespace populace
