#pragma once

#include "document/document.h"
#include "document/subject.h"

namespace populace {

/// Scales and turns about a pivot, and then moves.
struct TransformDelta {
    Vec3 offset{0};
    float turn = 0;
    float scale = 1;
};

/// Where some things stood when a gesture began, to shift them all from there. Those that are
/// locked or have no place are left out. The world's settings stand for the visitors' entry.
class SelectionTransform {
public:
    SelectionTransform(const Document& document, std::span<const Selection> selections);

    bool empty() const { return items_.empty(); }
    /// The middle of them all.
    const Vec3& pivot() const { return pivot_; }
    /// The point that snaps to the grid: the last one's place, or a wall's first end.
    const Vec3& anchor() const { return items_.back().points.front().start; }
    /// Whether they can all leave the ground.
    bool canMoveVertically() const;
    /// As much of an offset as keeps the anchor where its kind may be.
    Vec3 clampOffset(const Vec3& offset) const;

    Transaction transformed(const World& world, const TransformDelta& delta) const;

private:
    struct Point {
        PropertyPath path;
        Vec3 start{0};
        bool flat = false; ///< It is written as x and z only.
    };

    struct Item {
        EditTarget editTarget;
        std::vector<Point> points;
        PropertyPath headingPath; ///< Empty if it has none.
        float heading = 0;
        std::vector<std::pair<PropertyPath, const Property*>> sizes;
        bool canMoveVertically = false;
    };

    static Item itemOf(const Document& document, const EditTarget& editTarget);
    EditTarget transformed(const Item& item, const TransformDelta& delta) const;

    std::shared_ptr<const Scenery> scenery_;
    std::vector<Item> items_;
    Vec3 pivot_{0};
};

} // namespace populace
