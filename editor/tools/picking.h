#pragma once

#include "document/document.h"
#include "scene/camera.h"
#include "staging/showing.h"

// Qt 3D cannot pick instances, so rays are followed here.

namespace populace {

/// Something with no body, shown as a pin that can be picked.
struct Pin {
    Selection selection;
    Vec3 position{0};
    std::string label;
};

constexpr float pinHeight = 1.2F;

/// The visitors' entry, each emitter and each population's middle.
std::vector<Pin> pinsOf(const Document& document);

struct Hit {
    Selection selection;
    Vec3 point{0};
};

/// The nearest inhabitant, wall, prop or pin along a ray.
std::optional<Hit> pick(const Document& document, const Showing& showing, std::span<const Pin> pins,
                        const Ray& ray);

/// Where a ray meets the ground, or a level plane.
std::optional<Vec3> groundHit(const Scenery& scenery, const Ray& ray);
std::optional<Vec3> levelHit(float height, const Ray& ray);

struct Ball {
    Vec3 centre{0};
    float radius = 0;
};

/// Round the selection, or round the ground if it has no place.
Ball boundsOf(const Document& document, const Selection& selection);

} // namespace populace
