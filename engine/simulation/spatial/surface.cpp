#include "spatial/surface.h"

namespace populace {
namespace {

/// Surfaces that are nearer than this to each other touch.
constexpr float touchingSurfaces = 0.02F;

} // namespace

void addGroundPlane(std::vector<SurfaceHit>& surfaces) {
    const SurfaceHit* lowest = nullptr;
    for (const SurfaceHit& surface : surfaces) {
        if (surface.ofGroundModel && (lowest == nullptr || surface.height < lowest->height)) {
            lowest = &surface;
        }
    }
    if (lowest == nullptr ||
        (lowest->side == FaceSide::Underside && lowest->height > touchingSurfaces)) {
        surfaces.emplace_back();
    }
}

bool isBuried(std::span<const SurfaceHit> surfaces, float height) {
    // Where one shape rests on another, the lower one's top comes first.
    const auto order = [](const SurfaceHit& it) {
        return it.height - (it.side == FaceSide::Top ? 0.002F : 0);
    };
    const SurfaceHit* next = nullptr;
    for (const SurfaceHit& surface : surfaces) {
        if (surface.height > height + touchingSurfaces &&
            (next == nullptr || order(surface) < order(*next))) {
            next = &surface;
        }
    }
    return next != nullptr && next->side == FaceSide::Top;
}

Footing footingAmong(std::span<const SurfaceHit> surfaces, const BodyCylinder& body) {
    const float feet = body.position.y;
    const float highest = feet + maxStepHeight;
    Footing footing{.height = feet - maxStepHeight};
    for (const SurfaceHit& surface : surfaces) {
        if (surface.use == SurfaceHit::Use::Floor && surface.height >= footing.height &&
            surface.height <= highest) {
            footing = {Footing::Kind::Firm, surface.height};
        }
    }
    const float head = (footing ? footing.height : feet) + headroomShare * body.stature;
    const bool obstructed = std::ranges::any_of(surfaces, [&](const SurfaceHit& surface) {
        return surface.height > highest ? surface.height < head
                                        : surface.use == SurfaceHit::Use::Forbidden &&
                                              surface.height > footing.height - touchingSurfaces;
    });
    return obstructed ? Footing{Footing::Kind::Obstructed} : footing;
}

} // namespace populace
