#include "levels/wall_tracing.h"

#include <tuple>

namespace populace {
namespace {

using TracedWalls = std::vector<TracedWall>;

constexpr float thinnestWall = 0.04F;
constexpr float thickestWall = 0.62F;
/// Points this near to each other were meant to be the same.
constexpr float drawingError = 0.01F;

/// A stretch of a line, in metres from its start.
struct Stretch {
    float from = 0;
    float to = 0;

    float length() const { return to - from; }
};

Stretch projectOnto(const TracedWall& line, Vec2 a, Vec2 b) {
    const float first = glm::dot(a - line.from, line.along());
    const float second = glm::dot(b - line.from, line.along());
    return {std::min(first, second), std::max(first, second)};
}

Vec2 pointAlong(const TracedWall& line, float distance) {
    return line.from + line.along() * distance;
}

float sideOffset(const TracedWall& line, Vec2 point) {
    return cross(line.along(), point - line.from);
}

/// Sorts the lines along X, and visits the indices of each two whose bounds are within `reach`.
void forEachNearPair(TracedWalls& lines, float reach, const auto& visit) {
    const auto low = [](const TracedWall& line) { return glm::min(line.from, line.to); };
    const auto high = [](const TracedWall& line) { return glm::max(line.from, line.to); };
    std::ranges::stable_sort(lines, {}, [&](const TracedWall& line) { return low(line).x; });
    for (std::size_t a = 0; a < lines.size(); ++a) {
        for (std::size_t b = a + 1; b < lines.size() && low(lines[b]).x <= high(lines[a]).x + reach;
             ++b) {
            if (low(lines[b]).y <= high(lines[a]).y + reach &&
                low(lines[a]).y <= high(lines[b]).y + reach) {
                visit(a, b);
            }
        }
    }
}

/// Joins those of one thickness that overlap or continue each other.
void mergeCollinear(TracedWalls& walls) {
    for (std::size_t before = 0; before != walls.size();) {
        before = walls.size();
        forEachNearPair(walls, drawingError, [&](std::size_t a, std::size_t b) {
            TracedWall& kept = walls[a];
            TracedWall& other = walls[b];
            const Stretch span = projectOnto(kept, other.from, other.to);
            if (kept.from != kept.to && other.from != other.to &&
                std::abs(kept.thickness - other.thickness) < drawingError &&
                std::abs(sideOffset(kept, other.from)) < drawingError &&
                std::abs(sideOffset(kept, other.to)) < drawingError &&
                span.from < kept.length() + drawingError && span.to > -drawingError) {
                kept = {pointAlong(kept, std::min(span.from, 0.F)),
                        pointAlong(kept, std::max(span.to, kept.length())), kept.thickness};
                other.to = other.from;
            }
        });
        std::erase_if(walls, [](const TracedWall& wall) { return wall.length() < drawingError; });
    }
}

/// What is left of the stretches without one.
std::vector<Stretch> withoutStretch(const std::vector<Stretch>& stretches, Stretch taken) {
    std::vector<Stretch> left;
    for (const auto& [from, to] : stretches) {
        for (const Stretch rest :
             {Stretch{from, std::min(to, taken.from)}, Stretch{std::max(from, taken.to), to}}) {
            if (rest.length() > drawingError) {
                left.push_back(rest);
            }
        }
    }
    return left;
}

class LinePairing {
public:
    explicit LinePairing(TracedWalls lines) : lines_(std::move(lines)), faces_(lines_.size()) {
        std::vector<std::tuple<float, std::size_t, std::size_t>> pairs;
        forEachNearPair(lines_, thickestWall, [&](std::size_t a, std::size_t b) {
            const float gap =
                std::abs(sideOffset(lines_[a], (lines_[b].from + lines_[b].to) / 2.F));
            // The two ends of a short wall are parallel too, but are shorter than it.
            if (std::abs(cross(lines_[a].along(), lines_[b].along())) < 0.03F &&
                gap >= thinnestWall && gap <= thickestWall &&
                std::max(lines_[a].length(), lines_[b].length()) > gap - drawingError) {
                pairs.emplace_back(gap, a, b);
            }
        });
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            faces_[i].free = {{0, lines_[i].length()}};
        }
        std::ranges::sort(pairs);
        for (const auto& [gap, a, b] : pairs) {
            pair(a, b);
        }
    }

    TracedWalls finish() && {
        TracedWalls single;
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            for (const auto& [from, to] : faces_[i].free) {
                const TracedWall rest{pointAlong(lines_[i], from), pointAlong(lines_[i], to)};
                if (!fillCorner(faces_[i], rest)) {
                    single.push_back(rest);
                }
            }
        }
        walls_.insert(walls_.end(), single.begin(), single.end());
        return std::move(walls_);
    }

private:
    struct WallFace {
        std::vector<Stretch> free;      ///< Not yet paired.
        std::vector<std::size_t> walls; ///< Those that it is a face of.
    };

    void pair(std::size_t a, std::size_t b) {
        const TracedWall& line = lines_[a];
        const TracedWall& other = lines_[b];
        const std::vector<Stretch> ours = faces_[a].free;
        const std::vector<Stretch> theirs = faces_[b].free;
        for (const Stretch own : ours) {
            for (const auto& [from, to] : theirs) {
                const Stretch facing =
                    projectOnto(line, pointAlong(other, from), pointAlong(other, to));
                const Stretch both{std::max(own.from, facing.from), std::min(own.to, facing.to)};
                if (both.length() < thinnestWall) {
                    continue;
                }
                const Vec2 start = pointAlong(line, both.from);
                const Vec2 end = pointAlong(line, both.to);
                const Vec2 middle = (start + end) / 2.F;
                const Vec2 across = closestOnSegment(middle, other.from, other.to) - middle;
                faces_[a].free = withoutStretch(faces_[a].free, both);
                faces_[b].free = withoutStretch(faces_[b].free, projectOnto(other, start, end));
                faces_[a].walls.push_back(walls_.size());
                faces_[b].walls.push_back(walls_.size());
                walls_.push_back({start + across / 2.F, end + across / 2.F, glm::length(across)});
            }
        }
    }

    /// At a corner or a junction one face is longer than the other, and the wall follows that one.
    bool fillCorner(const WallFace& face, const TracedWall& rest) {
        for (const std::size_t index : face.walls) {
            TracedWall& wall = walls_[index];
            const Stretch span = projectOnto(wall, rest.from, rest.to);
            if (span.length() <= thickestWall && span.from < wall.length() + 2 * drawingError &&
                span.to > -2 * drawingError) {
                wall = {pointAlong(wall, std::min(span.from, 0.F)),
                        pointAlong(wall, std::max(span.to, wall.length())), wall.thickness};
                return true;
            }
        }
        return false;
    }

    TracedWalls lines_;
    std::vector<WallFace> faces_; ///< One for each line.
    TracedWalls walls_;
};

bool encloses(const TracedWall& wall, const TracedWall& other) {
    constexpr float slack = 2 * drawingError;
    const Stretch span = projectOnto(wall, other.from, other.to);
    const float room = wall.thickness / 2 + slack;
    return wall.thickness > 0 && wall.thickness >= other.thickness && span.from > -slack &&
           span.to < wall.length() + slack && std::abs(sideOffset(wall, other.from)) < room &&
           std::abs(sideOffset(wall, other.to)) < room;
}

void dropEnclosed(TracedWalls& walls) {
    std::vector<bool> dropped(walls.size());
    forEachNearPair(walls, thickestWall, [&](std::size_t a, std::size_t b) {
        if (encloses(walls[a], walls[b])) {
            dropped[b] = true;
        } else if (encloses(walls[b], walls[a])) {
            dropped[a] = true;
        }
    });
    TracedWalls kept;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        if (!dropped[i]) {
            kept.push_back(walls[i]);
        }
    }
    walls = std::move(kept);
}

} // namespace

std::vector<TracedWall> traceWalls(std::vector<TracedWall> lines) {
    mergeCollinear(lines);
    TracedWalls walls = LinePairing(std::move(lines)).finish();
    mergeCollinear(walls);
    dropEnclosed(walls);
    return walls;
}

} // namespace populace
