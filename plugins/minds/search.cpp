#include "search.h"

#include <algorithm>
#include <limits>

namespace populace::minds {
namespace {

constexpr float hopeless = std::numeric_limits<float>::infinity();

/// Each unmet literal needs at least its cheapest maker, so the dearest of those is a floor.
float estimateFor(const Problem& problem, Bits facts) {
    float dearest = 0;
    for (Bits unmet = problem.goal.unmetIn(facts); unmet != 0; unmet &= unmet - 1) {
        const Bits one = unmet & ~(unmet - 1);
        float cheapest = hopeless;
        for (std::size_t i = 0; i < problem.operators.size(); ++i) {
            const Literals& makes = problem.operators[i].makes;
            if ((((facts & one) != 0 ? makes.no : makes.yes) & one) != 0 &&
                (problem.barred & bit(i)) == 0) {
                cheapest = std::min(cheapest, problem.costs[i]);
            }
        }
        dearest = std::max(dearest, cheapest);
    }
    return dearest;
}

} // namespace

void Search::begin(const Problem& problem, Bits facts) {
    const bool hope =
        problem.goal.within(reachableFrom({facts, ~facts}, problem.operators, problem.barred));
    nodes_[0] = {.facts = facts, .closed = hope ? std::uint16_t{0} : std::uint16_t{1}};
    used_ = 1;
}

bool Search::offer(const Problem& problem, std::uint16_t parent, std::uint16_t action) {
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
    const float estimate = estimateFor(problem, facts);
    if (estimate == hopeless) {
        return true;
    }
    if (used_ == nodes_.size()) {
        return false;
    }
    nodes_[used_++] = {facts, cost, estimate, parent, 0, action};
    return true;
}

Verdict Search::advance(const Problem& problem, std::uint32_t budget) {
    for (; budget > 0; --budget) {
        const auto best =
            std::ranges::min_element(nodes_.first(used_), {}, [](const SearchNode& node) {
                return std::pair(node.closed != 0 ? hopeless : node.cost + node.estimate,
                                 node.estimate);
            });
        if (best->closed != 0) {
            return Verdict::Impossible;
        }
        auto index = static_cast<std::uint16_t>(&*best - nodes_.data());
        if (problem.goal.holdIn(best->facts)) {
            for (; index != 0; index = nodes_[index].parent) {
                nodes_[nodes_[index].parent].next = index;
            }
            return Verdict::Found;
        }
        best->closed = 1;
        for (std::size_t action = 0; action < problem.operators.size(); ++action) {
            if ((problem.barred & bit(action)) == 0 &&
                problem.operators[action].needs.holdIn(best->facts) &&
                !offer(problem, index, static_cast<std::uint16_t>(action))) {
                return Verdict::TooLarge;
            }
        }
    }
    return Verdict::Searching;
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
