#include "search.h"

#include <algorithm>
#include <limits>

namespace populace::minds {
namespace {

constexpr float unreachableCost = std::numeric_limits<float>::infinity();

/// Each unmet literal needs at least the cheapest action that makes it, so the highest of those
/// costs is a lower bound.
float heuristic(const Problem& problem, Bits facts) {
    float highest = 0;
    for (Bits unmet = problem.goal.unmetIn(facts); unmet != 0; unmet &= unmet - 1) {
        const Bits one = unmet & ~(unmet - 1);
        float cheapest = unreachableCost;
        for (std::size_t i = 0; i < problem.operators.size(); ++i) {
            const Literals& makes = problem.operators[i].makes;
            if ((((facts & one) != 0 ? makes.no : makes.yes) & one) != 0 &&
                (problem.barred & bit(i)) == 0) {
                cheapest = std::min(cheapest, problem.costs[i]);
            }
        }
        highest = std::max(highest, cheapest);
    }
    return highest;
}

} // namespace

void AStarSearch::begin(const Problem& problem, Bits facts) {
    const bool reachable =
        problem.goal.within(reachableFrom({facts, ~facts}, problem.operators, problem.barred));
    nodes_[0] = {.facts = facts, .closed = reachable ? std::uint16_t{0} : std::uint16_t{1}};
    used_ = 1;
}

bool AStarSearch::addSuccessor(const Problem& problem, std::uint16_t parent, std::uint16_t action) {
    const Bits facts = problem.operators[action].makes.appliedTo(nodes_[parent].facts);
    const float cost = nodes_[parent].cost + problem.costs[action];
    const std::span<SearchNode> known = nodes_.first(used_);
    if (const auto same = std::ranges::find(known, facts, &SearchNode::facts);
        same != known.end()) {
        if (cost < same->cost && same->closed == 0) {
            *same = {facts, cost, same->estimate, parent, 0, action};
        }
        return true;
    }
    const float estimate = heuristic(problem, facts);
    if (estimate == unreachableCost) {
        return true;
    }
    if (used_ == nodes_.size()) {
        return false;
    }
    nodes_[used_++] = {facts, cost, estimate, parent, 0, action};
    return true;
}

SearchStatus AStarSearch::advance(const Problem& problem, std::uint32_t budget) {
    for (; budget > 0; --budget) {
        const auto best =
            std::ranges::min_element(nodes_.first(used_), {}, [](const SearchNode& node) {
                return std::pair(node.closed != 0 ? unreachableCost : node.cost + node.estimate,
                                 node.estimate);
            });
        if (best->closed != 0) {
            return SearchStatus::Impossible;
        }
        auto index = static_cast<std::uint16_t>(&*best - nodes_.data());
        if (problem.goal.holdIn(best->facts)) {
            for (; index != 0; index = nodes_[index].parent) {
                nodes_[nodes_[index].parent].next = index;
            }
            return SearchStatus::Found;
        }
        best->closed = 1;
        for (std::size_t action = 0; action < problem.operators.size(); ++action) {
            if ((problem.barred & bit(action)) == 0 &&
                problem.operators[action].needs.holdIn(best->facts) &&
                !addSuccessor(problem, index, static_cast<std::uint16_t>(action))) {
                return SearchStatus::TooLarge;
            }
        }
    }
    return SearchStatus::Searching;
}

Literals reachableFrom(Literals start, std::span<const Operator> operators, Bits barred) {
    for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t i = 0; i < operators.size(); ++i) {
            const auto& [needs, makes] = operators[i];
            if ((barred & bit(i)) == 0 && needs.within(start) && !makes.within(start)) {
                start = {start.yes | makes.yes, start.no | makes.no};
                grew = true;
            }
        }
    }
    return start;
}

} // namespace populace::minds
