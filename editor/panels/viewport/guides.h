#pragma once

#include "panels/viewport/world_painter.h"
#include "tools/picking.h"
#include "tools/toolbox.h"
#include "tools/value_handles.h"
#include "world/visit.h"

// What a view draws over the world to show what is selected, and what can be dragged.
namespace populace {

void paintPins(const WorldPainter& worldPainter, const Document& document);

/// Paints each scripted visitor's path, and where it ends up.
void paintScriptedVisitors(const WorldPainter& worldPainter, const Visit& visit);

/// The outline of a selected thing or area, or the route of an inhabitant.
void paintSelectedEntity(const WorldPainter& worldPainter, const Document& document,
                         const Selection& selection);

/// Paints a ring at the feet of each.
void paintSelectedInhabitants(const WorldPainter& worldPainter, const DisplayState& display,
                              std::span<const Inhabitant> chosen);
/// Of the inhabitant that was selected last.
void paintSelectedName(const WorldPainter& worldPainter, const DisplayState& display);

/// The ground that a performer's clip takes up, in red wherever it goes through anything solid.
void paintFootprint(const WorldPainter& worldPainter, const Scenery& scenery, const Figure& figure,
                    const Profile& profile, std::span<const Vec2> footprint);

/// Paints the selection's value handles and their rings. The one at `held` is labelled with its
/// property and value.
void paintValueHandles(const WorldPainter& worldPainter, const Document& document,
                       std::span<const ValueHandle> valueHandles, const PropertyPath& held);

void paintGizmo(const WorldPainter& worldPainter, std::span<const GizmoPart> gizmo,
                std::optional<GizmoPart::Operation> held);

void paintPreview(const WorldPainter& worldPainter, const ToolPreview& preview,
                  const Vec3& pointer);

/// The solids that a wall or a prop has, or would have if it were solid. A model has none.
std::vector<Solid> collisionShapeOf(const Document& document, Handle handle);

} // namespace populace
