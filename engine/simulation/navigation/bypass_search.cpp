#include "navigation/bypass_search.h"

#include "navigation/corridor.h"

#include <queue>
#include <set>
#include <utility>

namespace populace {
namespace {

class BypassSearch {
public:
    BypassSearch(const NavMesh& mesh, const Scenery& scenery, const FlowField& field,
                 const TravelRules& rules, const PathRequest& request, const NavPoint& goal)
        : mesh_(mesh), scenery_(scenery), field_(field), rules_(rules), body_(request.body),
          bodies_(*request.avoided), nodes_{{goal}} {}

    PathResult run(const NavPoint& start) {
        nodes_.push_back({.place = {start.polygon, body_.position}, .cost = 0});
        open_.emplace(0.F, startNode);
        const float farEnough = coarseCostAt(start.polygon) - searchedAhead;
        while (!open_.empty() && work_ < maxWork) {
            const std::uint32_t node = open_.top().second;
            open_.pop();
            const NavPoint& place = nodes_[node].place;
            if (node == goalNode || (coarseCostAt(place.polygon) < farEnough &&
                                     glm::distance(place.point, start.point) > searchedAhead)) {
                return pathTo(node);
            }
            if (!std::exchange(nodes_[node].closed, true)) {
                expand(node);
            }
        }
        return {.work = work_};
    }

private:
    static constexpr std::uint32_t goalNode = 0;
    static constexpr std::uint32_t startNode = 1;
    static constexpr std::size_t maxWork = 20'000;
    static constexpr float searchedAhead = 40;
    /// A ring's points are also joined to those of other polygons, within this distance.
    static constexpr float nearby = 1.5F;

    struct Node {
        NavPoint place;
        float cost = StandingBodies::impassable;
        std::uint32_t from = startNode;
        const Portal* link = nullptr; ///< The link that leads to it, if any.
        bool closed = false;
    };

    float coarseCostAt(std::uint32_t polygon) const {
        return field_.stepFrom(mesh_.clusterOf(polygon)).cost;
    }

    void expand(std::uint32_t node) {
        const NavPoint here = nodes_[node].place;
        const NavPoint goal = nodes_[goalNode].place;
        if (here.polygon == goal.polygon || isInStraightReach(here, goal)) {
            relax(node, goalNode, goal.point);
        }
        for (const Portal& portal : mesh_.portalsOf(here.polygon)) {
            const bool isLink = portal.link != noLink;
            if (coarseCostAt(portal.to) == FlowField::unreachable ||
                (isLink && !rules_.takesLinks)) {
                continue;
            }
            const std::array crossings{
                portal.right, portal.left, (portal.right + portal.left) / 2.F,
                tautCrossing(portal, onGround(here.point), onGround(goal.point))};
            for (std::size_t i = 0; i < (isLink ? 1 : crossings.size()); ++i) {
                const auto [known, fresh] = portalNodes_.try_emplace(
                    {&portal, i}, static_cast<std::uint32_t>(nodes_.size()));
                if (fresh) {
                    nodes_.push_back({.place = {portal.to}, .link = isLink ? &portal : nullptr});
                }
                relax(node, known->second, crossings.at(i));
            }
        }
        // Relaxing an edge may add more rings, which are then tried too.
        for (std::size_t i = 0; i < ringNodes_.size(); ++i) { // NOLINT(modernize-loop-convert)
            const std::uint32_t ring = ringNodes_[i];
            if (const NavPoint there = nodes_[ring].place;
                !nodes_[ring].closed &&
                (there.polygon == here.polygon || isInStraightReach(here, there))) {
                relax(node, ring, there.point);
            }
        }
        work_ += 1 + ringNodes_.size() / 16;
    }

    bool isInStraightReach(const NavPoint& from, const NavPoint& to) {
        if (lengthSquared(to.point - from.point) >= square(nearby)) {
            return false;
        }
        work_ += 10;
        return scenery_.leadsStraightTo(body_.at(scenery_.onFloor(from.point)), to.point,
                                        Leeway::Grazing);
    }

    /// Tries to reach a node from another, by a straight line to a point.
    void relax(std::uint32_t from, std::uint32_t to, const Vec3& point) {
        const Node here = nodes_[from];
        const Portal* link = nodes_[to].link;
        float cost =
            here.cost + (link != nullptr ? link->linkCost : 0) +
            rules_.costOf(here.place.point, point, mesh_.polygon(here.place.polygon).costClass);
        const Vec3 arrival = link != nullptr ? link->left : point;
        if (nodes_[to].closed || (nodes_[to].cost < StandingBodies::impassable &&
                                  estimateOf(nodes_[to].place, nodes_[to].cost) <=
                                      estimateOf({nodes_[to].place.polygon, arrival}, cost))) {
            return;
        }
        // The mesh may run a little too near the walls, so near misses are ringed too.
        BodyCylinder wider = body_.at(here.place.point);
        wider.radius += 2 * navCellSize;
        met_.clear();
        work_ += 3 + bodies_.findAlong(wider, point, met_) / 8;
        if (!met_.empty()) {
            addRingsRound(met_);
            cost += tollOf(here.place.point, point, to == goalNode);
        }
        Node& there = nodes_[to];
        const float estimate = estimateOf({there.place.polygon, arrival}, cost);
        if (cost < StandingBodies::impassable && estimate < estimateOf(there.place, there.cost)) {
            there = {{there.place.polygon, arrival}, cost, from, link};
            open_.emplace(estimate, to);
        }
    }

    float tollOf(const Vec3& from, const Vec3& to, bool isGoal) {
        float toll = bodies_.tollAlong(body_.at(from), to);
        bodies_.findNear(to, body_.radius, covering_);
        for (const std::uint32_t index : covering_) {
            toll += isGoal ? 0 : bodies_[index].toll;
        }
        for (const Barrier& slit : slits_) {
            const bool crosses = slit.crossing(onGround(from), onGround(to)) ||
                                 slit.distanceTo(onGround(to)) < 0.001F;
            if (crosses && slit.standoff(body_.at(to)) > 0) {
                toll += StandingBodies::impassable;
            }
        }
        return toll;
    }

    /// Of the whole path. The coarse cost is too high by up to a tile or two.
    float estimateOf(const NavPoint& place, float cost) const {
        const float straight = glm::length(onGround(nodes_[goalNode].place.point - place.point));
        return cost + std::max(straight * rules_.costs->cheapest,
                               coarseCostAt(place.polygon) - 2 * navTileSize);
    }

    /// Rings these bodies, and all that stand too near them to pass between. It uses the list up.
    void addRingsRound(std::vector<std::uint32_t>& bodies) {
        std::vector<std::uint32_t> near;
        while (!bodies.empty() && work_ < maxWork) {
            const std::uint32_t index = bodies.back();
            bodies.pop_back();
            if (ringed_.insert(index).second) {
                const BodyCylinder& other = bodies_[index].body;
                addRingRound(other);
                if (bodies_[index].toll == StandingBodies::impassable) {
                    closeSlitsBeside(other);
                }
                bodies_.findNear(other.position, other.radius + 2.3F * body_.radius, near);
                bodies.insert(bodies.end(), near.begin(), near.end());
            }
        }
    }

    /// Bars the gaps between a body and the walls that are too narrow to pass.
    void closeSlitsBeside(const BodyCylinder& other) {
        constexpr float spare = 0.05F;
        const Vec2 centre = onGround(other.position);
        const Area reach = Area::around(centre, other.radius + 2 * body_.radius + spare);
        const BodyCylinder beside = body_.at(other.position);
        std::vector<Barrier> barriers;
        scenery_.barriersIn({atHeight(reach.low, beside.position.y),
                             atHeight(reach.high, beside.position.y + beside.stature)},
                            barriers);
        for (const Barrier& barrier : barriers) {
            const float standoff = barrier.standoff(beside);
            if (standoff > 0 &&
                barrier.distanceTo(centre) < other.radius + body_.radius + standoff + spare) {
                slits_.push_back({centre, closestOnSegment(centre, barrier.from, barrier.to), 0,
                                  other.position.y, other.position.y + other.stature});
            }
        }
    }

    /// The ring is an octagon whose sides just clear the body.
    void addRingRound(const BodyCylinder& other) {
        constexpr int corners = 8;
        const float radius = 1.083F * (other.radius + body_.radius) + 0.02F;
        const auto isOpen = [&](const Vec3& point) {
            bodies_.findNear(point, body_.radius, covering_);
            return covering_.empty();
        };
        for (int i = 0; i < corners; ++i) {
            const Vec3 point =
                other.position +
                atHeight(direction(static_cast<float>(i) * (2 * pi / corners)) * radius, 0);
            const NavPoint place = isOpen(point) ? mesh_.nearest(point, 0.6F) : NavPoint();
            if (place && isOpen(place.point) &&
                coarseCostAt(place.polygon) != FlowField::unreachable) {
                ringNodes_.push_back(static_cast<std::uint32_t>(nodes_.size()));
                nodes_.push_back({place});
            }
        }
        work_ += 6 * corners;
    }

    /// As every path, it ends where its first link is boarded.
    PathResult pathTo(std::uint32_t end) const {
        PathResult path{.truncated = end != goalNode, .work = work_};
        for (std::uint32_t node = end; node != startNode; node = nodes_[node].from) {
            if (const Portal* link = nodes_[node].link) {
                path = {.corners = {link->right}, .link = link->link, .work = work_};
            } else {
                path.corners.push_back(nodes_[node].place.point);
            }
        }
        path.corners.push_back(nodes_[startNode].place.point);
        std::ranges::reverse(path.corners);
        return path;
    }

    using Entry = std::pair<float, std::uint32_t>;

    const NavMesh& mesh_;
    const Scenery& scenery_;
    const FlowField& field_;
    const TravelRules& rules_;
    const BodyCylinder& body_;
    const StandingBodies& bodies_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::map<std::pair<const Portal*, std::size_t>, std::uint32_t> portalNodes_;
    std::vector<std::uint32_t> ringNodes_;
    std::set<std::uint32_t> ringed_;
    std::vector<Barrier> slits_;
    std::size_t work_ = 0;
    // Scratch space.
    std::vector<std::uint32_t> covering_;
    std::vector<std::uint32_t> met_;
};

} // namespace

PathResult findBypass(const NavMesh& mesh, const Scenery& scenery, const FlowField& field,
                      const TravelRules& rules, const PathRequest& request, const NavPoint& start,
                      const NavPoint& goal) {
    return BypassSearch(mesh, scenery, field, rules, request, goal).run(start);
}

} // namespace populace
