#pragma once

#include "operations/selection_transform.h"
#include "tools/drag.h"
#include "tools/floor_picking.h"

namespace populace {

enum class GizmoMode : std::uint8_t { Move, Turn, Scale };

/// One part of a transform gizmo. It keeps a constant size on screen.
struct GizmoPart {
    enum class Operation : std::uint8_t { Slide, AlongX, AlongY, AlongZ, Turn, Scale };

    Operation operation = Operation::Slide;
    std::vector<Vec3> line;
};

/// The selection's gizmo; empty if the selection has no position or is locked.
std::vector<GizmoPart> gizmoOf(const Document& document, GizmoMode mode, const Camera& camera);

/// The operation of the nearest part within a few pixels.
std::optional<GizmoPart::Operation> partAt(std::span<const GizmoPart> gizmo, const Camera& camera,
                                           Vec2 pixel);

/// Moves, turns or scales the selection.
class TransformDrag : public Drag {
public:
    /// A slide holds the selection at `grabbed`, and puts it on the floor under the pointer. A
    /// building stays on its floor. Other operations use the plane through the pivot.
    TransformDrag(Document& document, GizmoPart::Operation operation, const Snap& snap,
                  const Ray& pressed, std::optional<Vec3> grabbed = {});
    void update(const Ray& ray) override;

private:
    std::optional<Vec3> pointOn(const Ray& ray) const;
    TransformDelta deltaTo(const Vec3& point) const;

    SelectionTransform selectionTransform_;
    GizmoPart::Operation operation_;
    Snap snap_;
    float planeHeight_;
    std::optional<FloorTracker> floorTracker_;
    std::optional<Vec3> start_;
};

} // namespace populace
