#pragma once

#include "display/display_state.h"
#include "document/document.h"
#include "scene/camera.h"
#include "tools/floor_picking.h"

// Picking, by raycasts on the CPU, since Qt 3D cannot pick instances.

namespace populace {

constexpr float pinHeight = 1.2F;

/// Something with no body, shown as a pin that can be picked.
struct Pin {
    Selection selection;
    Vec3 position{0};
    std::string label;
    float height = pinHeight;

    /// Whether a view is from within its head, as one through a camera is. That cannot show it.
    bool surrounds(const Vec3& eye) const {
        return glm::distance(position + Vec3(0, height, 0), eye) < 0.5F;
    }
};

/// The length of the arrow that shows which way visitors arrive.
constexpr float entryArrowLength = 2;

/// Pins for the visitors' entry, and for each emitter, lamp, population, area and link that is not
/// hidden.
std::vector<Pin> pinsOf(const Document& document);

struct Hit {
    Selection selection;
    Vec3 point{0};
};

// The picking functions skip whatever is hidden, locked or cut away.

/// The nearest inhabitant, wall, prop or pin under a pixel.
std::optional<Hit> pick(const Document& document, const DisplayState& display,
                        std::span<const Pin> pins, const Camera& camera, Vec2 pixel);

/// Marquee selection: the inhabitants whose centres are in a rectangle on screen. If there are
/// none, the walls, props and emitters whose centres are.
Selections pickInRectangle(const Document& document, const DisplayState& display,
                           const Camera& camera, const Area& box);

/// Every inhabitant of a species. An empty id selects those that have no species.
Selections inhabitantsOf(const Document& document, const std::string& species);

/// Every inhabitant, wall, prop, emitter, lamp, area and link.
Selections everythingIn(const Document& document);

struct BoundingSphere {
    Vec3 centre{0};
    float radius = 0;
};

/// The selection's bounding sphere, or the ground's if the selection has no position.
BoundingSphere boundsOf(const Document& document, const Selection& selection);
BoundingSphere boundsOf(const Document& document, std::span<const Selection> selections);

} // namespace populace
