#pragma once

#include <cstdint>
#include <span>
#include <vector>

// A* over sets of facts. All that a search knows is in storage that the caller owns, so it can stop
// after any step and go on in a later tick.

namespace populace::minds {

/// A bit for each fact, or for each action.
using Bits = std::uint64_t;
constexpr std::size_t maxBits = 64;

constexpr Bits bit(std::size_t index) {
    return Bits{1} << index;
}

/// Some facts that are true, and some that are false.
struct Literals {
    Bits yes = 0;
    Bits no = 0;

    Bits unmetIn(Bits facts) const { return (yes & ~facts) | (no & facts); }
    bool holdIn(Bits facts) const { return unmetIn(facts) == 0; }
    Bits appliedTo(Bits facts) const { return (facts & ~no) | yes; }
    bool within(const Literals& other) const {
        return ((yes & ~other.yes) | (no & ~other.no)) == 0;
    }
};

struct Operator {
    Literals needs;
    Literals makes;
};

struct Problem {
    std::span<const Operator> operators;
    std::span<const float> costs; ///< Each above 0.
    Literals goal;
    Bits barred = 0; ///< Operators that may not be used.
};

struct SearchNode {
    Bits facts = 0;
    float cost = 0;
    float estimate = 0; ///< The heuristic: a lower bound on the remaining cost.
    std::uint16_t parent = 0;
    std::uint16_t next = 0; ///< Along the plan, once there is one; 0 at its end.
    std::uint16_t action = 0;
    std::uint16_t closed = 0;
};

enum class SearchStatus : std::uint8_t { Searching, Found, Impossible, TooLarge };

class AStarSearch {
public:
    /// `used` counts the nodes that are in use.
    AStarSearch(std::span<SearchNode> nodes, std::uint32_t& used) : nodes_(nodes), used_(used) {}

    void begin(const Problem& problem, Bits facts);
    /// Expands at most `budget` nodes. A plan that is found runs from node 0, and is a cheapest
    /// one.
    SearchStatus advance(const Problem& problem, std::uint32_t budget);

private:
    /// Returns false if there is no room for the new node.
    bool addSuccessor(const Problem& problem, std::uint16_t parent, std::uint16_t action);

    std::span<SearchNode> nodes_;
    std::uint32_t& used_;
};

/// Every literal that could come to hold, if no operator undid another's work.
Literals reachableFrom(Literals start, std::span<const Operator> operators, Bits barred = 0);

} // namespace populace::minds
