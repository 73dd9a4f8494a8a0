#pragma once

#include "document/document.h"
#include "document/subject.h"

namespace populace {

/// Scales and turns about a pivot, and then moves.
struct Shift {
    Vec3 offset{0};
    float turn = 0;
    float scale = 1;
};

/// Where some things stood when a gesture began, to shift them all from there. Those that are
/// locked or have no place are left out. The world's settings stand for the visitors' entry.
class Arrangement {
public:
    Arrangement(const Document& document, std::span<const Selection> selections);

    bool empty() const { return pieces_.empty(); }
    /// The middle of them all.
    const Vec3& pivot() const { return pivot_; }
    /// The point that snaps to the grid: the last one's place, or a wall's first end.
    const Vec3& anchor() const { return pieces_.back().points.front().start; }
    /// Whether they can all leave the ground.
    bool lifts() const;
    /// As much of an offset as keeps the anchor where its kind may be.
    Vec3 allowed(const Vec3& offset) const;

    Transaction shifted(const World& world, const Shift& shift) const;

private:
    struct Point {
        Path path;
        Vec3 start{0};
        bool flat = false; ///< It is written as x and z only.
    };

    struct Piece {
        Subject subject;
        std::vector<Point> points;
        Path headingPath; ///< Empty if it has none.
        float heading = 0;
        std::vector<std::pair<Path, const Property*>> sizes;
        bool lifts = false;
    };

    static Piece pieceOf(const Document& document, const Subject& subject);
    Subject shifted(const Piece& piece, const Shift& shift) const;

    std::shared_ptr<const Scenery> scenery_;
    std::vector<Piece> pieces_;
    Vec3 pivot_{0};
};

} // namespace populace
