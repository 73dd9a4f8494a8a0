#pragma once

#include "schema/property_path.h"
#include "tools/drag.h"
#include "tools/floor_picking.h"

namespace populace {

/// A handle in the viewport that sets one value of the selection when it is dragged.
struct ValueHandle {
    const Property* property = nullptr;
    PropertyPath path;
    Vec3 position{0};
    /// The value for a given position of the handle.
    std::function<Value(const Vec3&)> valueAt;
    /// The centre of the ring that it lies on, if one should be drawn.
    std::optional<Vec3> ringCentre;
    bool onFloor = false; ///< It is dragged over the floors, and not in a level plane.
};

/// Empty unless exactly one unlocked entity is selected.
/// In play, `live` is the selected inhabitant's figure, which its handles then follow.
std::vector<ValueHandle> valueHandlesOf(const Document& document, const Figure* live = nullptr);

/// The nearest handle within a few pixels.
std::optional<ValueHandle> valueHandleAt(std::span<const ValueHandle> valueHandles,
                                         const Camera& camera, Vec2 pixel);

class ValueHandleDrag : public Drag {
public:
    ValueHandleDrag(Document& document, ValueHandle valueHandle, const Snap& snap,
                    const Ray& pressed);

    void update(const Ray& ray) override;

private:
    ValueHandle valueHandle_;
    Selection selection_;
    Snap snap_;
    std::optional<FloorTracker> floorTracker_;
};

} // namespace populace
