#pragma once

#include "panels/viewport/sketchpad.h"
#include "tools/grips.h"
#include "tools/picking.h"
#include "tools/toolbox.h"
#include "world/visit.h"

// What a view draws over the world to show what is selected, and what can be dragged.
namespace populace {

void paintPins(const Sketchpad& pad, const Document& document);

/// Where each comes in, and its way from there.
void paintCompany(const Sketchpad& pad, const Visit& company);

/// The outline of a selected thing or area, or the route of an inhabitant.
void paintSelected(const Sketchpad& pad, const Document& document, const Selection& selection);

/// A ring at the feet of each, and the name of the one that was selected last.
void paintChosen(const Sketchpad& pad, const Showing& showing, std::span<const Inhabitant> chosen);

/// The ground that a performer's clip takes up, in red wherever it goes through anything solid.
void paintFootprint(const Sketchpad& pad, const Scenery& scenery, const Figure& figure,
                    const Profile& profile, std::span<const Vec2> footprint);

/// The selection's grips and their rings. The one for `held` says what it sets, and to what.
void paintGrips(const Sketchpad& pad, const Document& document, const Path& held);

void paintGizmo(const Sketchpad& pad, std::span<const GizmoPart> gizmo,
                std::optional<GizmoPart::Does> held);

void paintPreview(const Sketchpad& pad, const Preview& preview, const Vec3& pointer);

/// The solids that a wall or a prop has, or would have if it were solid.
std::vector<Solid> shapeOf(const Document& document, Handle handle);

} // namespace populace
