#pragma once

#include "document/document.h"
#include "document/edit_target.h"

namespace populace {

/// A change of transform: it scales and rotates about a pivot, and then translates.
struct TransformDelta {
    Vec3 offset{0};
    float turn = 0;
    float scale = 1;
    float climb = 0; ///< How much higher the floor is that it has been dragged onto.
};

/// The selection's transforms at the start of a gesture, so that every update is applied from
/// there. Locked entities and those without a position are left out. The world's settings stand for
/// the visitors' entry.
class SelectionTransform {
public:
    SelectionTransform(const Document& document, std::span<const Selection> selections);

    bool empty() const { return items_.empty(); }
    /// The mean of all their points.
    const Vec3& pivot() const { return pivot_; }
    /// The point that snaps to the grid: the last entity's position, or a wall's first end.
    const Vec3& anchor() const { return items_.back().points.front().start; }
    /// The height of the floor under the anchor.
    float floor() const { return items_.back().points.front().floor; }
    /// What they can be put on, which leaves out themselves.
    const std::shared_ptr<const Scenery>& scenery() const { return scenery_; }
    /// Whether they can all leave the ground.
    bool canMoveVertically() const;
    /// Clamps an offset so that the anchor stays where its kind of entity is allowed.
    Vec3 clampOffset(const Vec3& offset) const;

    Transaction transformed(const World& world, const TransformDelta& delta) const;

    /// One of the entities, with the mean of its points and the floor under its first.
    struct Place {
        Selection selection;
        Vec3 middle{0};
        float floor = 0;
    };

    std::vector<Place> places() const;
    /// Moves each of `places()` by a delta of its own. `name` is the undo step's.
    Transaction movedApart(const World& world, std::span<const TransformDelta> deltas,
                           std::string name) const;

private:
    struct Point {
        PropertyPath path;
        Vec3 start{0};
        bool flat = false; ///< It is written as x and z only.
        float floor = 0;   ///< The height of the floor under it.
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
    /// An emitter, an area, a lamp or a camera. Any other kind has no points.
    static Item bodilessItemOf(const State& state, Kind kind, const EditTarget& editTarget);
    EditTarget transformed(const Item& item, const TransformDelta& delta) const;
    void liftWall(EditTarget& editTarget, const Item& item, float climb) const;

    std::shared_ptr<const Scenery> scenery_;
    std::vector<Item> items_;
    Vec3 pivot_{0};
};

} // namespace populace
