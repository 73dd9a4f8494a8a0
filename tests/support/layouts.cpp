#include "support/layouts.h"

#include "spatial/area.h"

#include <fmt/core.h>

#include <numeric>
#include <set>

namespace populace::test {
namespace {

class LayoutBuilder {
public:
    explicit LayoutBuilder(Random random)
        : random_(random), axis_(direction(draw(-pi, pi))), pitch_(draw(4, 8)),
          radius_(draw(0, 1) < 0.6F ? Interval{0.3F, 0.3F} : Interval{0.2F, 0.25F}),
          columns_(static_cast<int>(draw(2, 3.99F))) {}

    Layout build() {
        addNodes();
        addPassages();
        addWalkers();
        layout_.yaml = "ground: {size: [60, 60]}\nwalls:\n" + wallsYaml() + "agents:\n" + agents_;
        return layout_;
    }

private:
    /// Walls are centred on the edges of the open areas.
    static constexpr float wallThickness = 0.2F;

    float draw(float low, float high) { return random_[draws_++].between(low, high); }
    std::size_t pick(std::size_t count) { return random_[draws_++].bits() % count; }
    Vec2 inWorld(Vec2 place) const { return fromBody(place, axis_); }
    float passageWidth() { return 2 * radius_.to + draw(0.15F, 0.9F) + wallThickness; }

    /// The first and the last are rooms. A room that fills its cell shares a wall with the next.
    void addNodes() {
        const int count = columns_ * static_cast<int>(draw(1, 3.99F));
        for (int i = 0; i < count; ++i) {
            const Vec2 centre = (Vec2(i % columns_, i / columns_) - 1.F) * pitch_;
            const bool isRoom = i == 0 || i == count - 1 || draw(0, 1) < 0.7F;
            const float half = !isRoom             ? passageWidth() / 2
                               : draw(0, 1) < 0.5F ? pitch_ / 2 - 0.01F
                                                   : draw(1.6F, pitch_ / 2 - 0.01F);
            nodes_.push_back(Area::around(centre, half));
            if (isRoom) {
                rooms_.push_back(nodes_.back());
            }
        }
        open_ = nodes_;
    }

    /// A spanning tree by Kruskal's rule, and some of the other joins.
    void addPassages() {
        std::vector<std::pair<std::size_t, std::size_t>> joins;
        const auto across = static_cast<std::size_t>(columns_);
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            for (const std::size_t next : {(i + 1) % across == 0 ? SIZE_MAX : i + 1, i + across}) {
                if (next < nodes_.size()) {
                    joins.emplace_back(i, next);
                    std::swap(joins.back(), joins[pick(joins.size())]);
                }
            }
        }
        std::vector<std::size_t> components(nodes_.size());
        std::iota(components.begin(), components.end(), 0);
        for (const auto& [first, second] : joins) {
            const std::size_t from = components[first];
            const std::size_t to = components[second];
            std::ranges::replace(components, from, to);
            if (from != to || draw(0, 1) < 0.4F) {
                addPassage(nodes_[first], nodes_[second], from != to);
            }
        }
    }

    void addPassage(const Area& first, const Area& second, bool needed) {
        const Vec2 along = glm::normalize(second.centre() - first.centre());
        const float narrower = std::min(first.size().x, second.size().x);
        const float half = std::min(passageWidth(), narrower) / 2;
        const Vec2 aside = rightOf(along) * (draw(-1, 1) * (narrower / 2 - half));
        const Vec2 start = first.centre() + along * (first.size().x / 2 - 0.005F) + aside;
        const Vec2 end = second.centre() - along * (second.size().x / 2 - 0.005F) + aside;
        open_.push_back(Area::spanning(start - rightOf(along) * half, end + rightOf(along) * half));
        if (draw(0, 1) < (needed ? 0.15F : 0.5F)) {
            const Vec2 middle = (start + end) / 2.F;
            standing_.push_back(middle);
            addAgent(fmt::format("s{}", standing_.size()), middle,
                     needed ? "routine: {kind: stand}" : "role: {kind: statue, rest: 1000}");
        }
    }

    /// A place in a room that keeps its distance from the others in a list.
    std::optional<Vec2> placeApartFrom(std::vector<Vec2>& others, float distance) {
        const Area room = rooms_[pick(rooms_.size())].widened(-0.55F);
        const Vec2 place{draw(room.low.x, room.high.x), draw(room.low.y, room.high.y)};
        if (std::ranges::any_of(others,
                                [&](Vec2 it) { return glm::distance(it, place) < distance; })) {
            return std::nullopt;
        }
        return others.emplace_back(place);
    }

    void addWalkers() {
        std::vector<Vec2> starts = standing_;
        std::vector<Vec2> goals = standing_;
        const auto wanted = static_cast<std::size_t>(draw(2, 30.99F));
        for (int attempt = 0; attempt < 60 && layout_.trips.size() < wanted; ++attempt) {
            const auto start = placeApartFrom(starts, 0.7F);
            const auto goal = start ? placeApartFrom(goals, 1.1F) : std::nullopt;
            if (start && goal) {
                const Journey trip{inWorld(*start), inWorld(*goal)};
                addAgent(CrowdSetup::idOf(layout_.trips.size()), *start,
                         fmt::format("routine: {{kind: route, points: [[{}, 0, {}]]}}", trip.goal.x,
                                     trip.goal.y));
                layout_.trips.push_back(trip);
            }
        }
    }

    void addAgent(const std::string& id, Vec2 place, const std::string& keys) {
        const float heading = draw(0, 360);
        agents_ += fmt::format(
            "- {{id: {}, position: [{}, 0, {}], heading: {}, body: {{radius: {}}}, {}}}\n", id,
            inWorld(place).x, inWorld(place).y, heading, draw(radius_.from, radius_.to), keys);
    }

    bool isOpen(Vec2 place) const {
        return std::ranges::any_of(open_, [&](const Area& area) { return area.contains(place); });
    }

    /// The outline of the open areas: each side, less the stretches that have open ground beyond.
    std::string wallsYaml() const {
        std::string yaml;
        int count = 0;
        for (const Area& area : open_) {
            for (const int axis : {0, 1}) {
                for (const float side : {-1.F, 1.F}) {
                    for (const auto& [from, to] : wallsAlong(area, axis, side)) {
                        yaml += fmt::format("- {{id: w{}, from: [{}, {}], to: [{}, {}]}}\n",
                                            count++, from.x, from.y, to.x, to.y);
                    }
                }
            }
        }
        return yaml;
    }

    std::vector<std::pair<Vec2, Vec2>> wallsAlong(const Area& area, int axis, float side) const {
        const auto pointAt = [&](float along, float beyond) {
            Vec2 point(along);
            point[1 - axis] = (side < 0 ? area.low : area.high)[1 - axis] + side * beyond;
            return point;
        };
        std::set<float> cuts;
        for (const Area& other : open_) {
            if (other.overlaps(area)) {
                cuts.insert(std::clamp(other.low[axis], area.low[axis], area.high[axis]));
                cuts.insert(std::clamp(other.high[axis], area.low[axis], area.high[axis]));
            }
        }
        std::vector<std::pair<Vec2, Vec2>> walls;
        float from = *cuts.begin();
        for (const float to : cuts) {
            if (to - from > 0.01F && !isOpen(pointAt((from + to) / 2, 0.002F))) {
                walls.emplace_back(inWorld(pointAt(from, 0)), inWorld(pointAt(to, 0)));
            }
            from = to;
        }
        return walls;
    }

    Random random_;
    std::uint64_t draws_ = 0;
    Vec2 axis_;
    float pitch_;
    Interval radius_;
    int columns_;
    std::vector<Area> nodes_;
    std::vector<Area> rooms_;
    std::vector<Area> open_;
    std::vector<Vec2> standing_;
    std::string agents_;
    Layout layout_;
};

} // namespace

Layout randomLayout(Random random) {
    return LayoutBuilder(random).build();
}

LayoutResult walk(const Layout& layout) {
    constexpr double patience = 180;
    constexpr float arrivedWithin = 0.6F;
    Scene scene(layout.yaml);
    std::map<Inhabitant, Vec2> walking;
    for (std::size_t i = 0; i < layout.trips.size(); ++i) {
        walking[scene.indexOf(CrowdSetup::idOf(i))] = layout.trips[i].goal;
    }
    double lastArrival = 0;
    while (!walking.empty() && secondsAt(scene.state().tick) < lastArrival + patience) {
        scene.play(0.2);
        const auto arrived = std::erase_if(walking, [&](const auto& entry) {
            const Vec3& position = scene.state().kinematics[entry.first].position;
            return glm::distance(onGround(position), entry.second) <= arrivedWithin;
        });
        lastArrival = arrived > 0 ? secondsAt(scene.state().tick) : lastArrival;
    }
    return {walking.size(), lastArrival};
}

} // namespace populace::test
