#pragma once

#include "schema/path.h"
#include "tools/drag.h"

namespace populace {

/// A spot in the scene that sets one value of the selection when it is dragged.
struct Grip {
    const Property* property = nullptr;
    Path path;
    Vec3 place{0};
    /// What the value becomes when the grip is at a point.
    std::function<Value(const Vec3&)> valueAt;
    /// The middle of the ring that it lies on, if one should be drawn.
    std::optional<Vec3> hub;
};

/// None unless one thing is selected, and is not locked.
std::vector<Grip> gripsOf(const Document& document);

/// The nearest within a few pixels.
std::optional<Grip> gripAt(const Document& document, const Camera& camera, Vec2 pixel);

class GripDrag : public Drag {
public:
    GripDrag(Document& document, Grip grip, const Snap& snap)
        : Drag(document), grip_(std::move(grip)), selection_(document.selection()), snap_(snap) {}

    void update(const Ray& ray) override;

private:
    Grip grip_;
    Selection selection_;
    Snap snap_;
};

} // namespace populace
