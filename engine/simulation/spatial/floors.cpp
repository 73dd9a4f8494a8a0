#include "spatial/scenery.h"

// Where a body can stand.

namespace populace {
namespace {

/// Scratch space. Its contents last until the next call on this thread.
const std::vector<SurfaceHit>& probe(const Scenery& scenery, Vec2 point,
                                     Interval heights = Scenery::anyHeight) {
    thread_local std::vector<SurfaceHit> surfaces;
    scenery.surfacesAt(point, heights, surfaces);
    return surfaces;
}

bool isInsideMesh(const PlacedMesh& mesh, const BodyCylinder& body, float touching) {
    const Vec2 point = onGround(body.position);
    if (mesh.anyBarrierAlong(body, point, [&](const Barrier& barrier) {
            return barrier.distanceTo(point) < barrier.standoff(body) - touching;
        })) {
        return true;
    }
    const float feet = body.position.y;
    const float low = feet + (body.airborne ? Barrier::stepHeight : maxStepHeight);
    const float high = feet + headroomShare * body.stature;
    std::vector<SurfaceHit> above;
    mesh.forEachFaceAt(
        point, feet, std::max(mesh.bounds().high.y, feet),
        [&](const Face& face, float height) { above.push_back(surfaceOf(mesh, face, height)); });
    return isBuried(above, low) || std::ranges::any_of(above, [&](const SurfaceHit& surface) {
               return surface.height > low && surface.height < high;
           });
}

} // namespace

void Scenery::surfacesAt(Vec2 point, Interval heights, std::vector<SurfaceHit>& found) const {
    found.clear();
    for (const std::uint32_t index : solidIndex_.at(point)) {
        const Solid& solid = solids_[index];
        // A thin wall is in the way by its side, so only its top is of interest.
        const float lowest = solid.outline.size() > 2 ? solid.bottom : solid.top;
        if (solid.top >= heights.from && lowest <= heights.to && solid.covers(point, 0)) {
            std::ranges::copy(surfacesOf(solid), std::back_inserter(found));
        }
    }
    // All of the ground's model is needed to tell whether it replaces the flat ground.
    const bool reachesGround = heights.from <= 0 && heights.to >= 0;
    for (const std::uint32_t index : meshIndex_.at(point)) {
        const PlacedMesh& mesh = meshes_[index];
        const Interval range = mesh.isGround && reachesGround ? anyHeight : heights;
        mesh.forEachFaceAt(point, std::max(range.from, mesh.bounds().low.y),
                           std::min(range.to, mesh.bounds().high.y),
                           [&](const Face& face, float height) {
                               found.push_back(surfaceOf(mesh, face, height));
                           });
    }
    if (reachesGround) {
        addGroundPlane(found);
    }
}

float Scenery::floorNear(const Vec3& point) const {
    if (!hasFloors_) {
        return 0;
    }
    const std::vector<SurfaceHit>& surfaces = probe(*this, onGround(point));
    const auto rank = [&](const SurfaceHit& surface) {
        const bool underground = surface.ofGroundModel && isBuried(surfaces, surface.height);
        return std::tuple(underground || surface.use != SurfaceHit::Use::Floor,
                          std::abs(surface.height - point.y), surface.height);
    };
    const float nearest = std::ranges::min(surfaces, {}, rank).height;
    // A rug or a kerb on that floor is stood on.
    const Footing footing = footingAmong(surfaces, {.position = {0, nearest, 0}});
    return footing ? footing.height : nearest;
}

std::vector<float> Scenery::floorsFor(const BodyCylinder& body) const {
    const Vec2 point = onGround(body.position);
    std::vector<SurfaceHit> surfaces;
    surfacesAt(point, anyHeight, surfaces);
    std::ranges::sort(surfaces, {}, &SurfaceHit::height);
    std::vector<float> floors;
    for (const SurfaceHit& surface : surfaces) {
        if (surface.use == SurfaceHit::Use::Floor &&
            (floors.empty() || surface.height > floors.back() + maxStepHeight) &&
            isFree(body.at(atHeight(point, surface.height)))) {
            floors.push_back(surface.height);
        }
    }
    return floors;
}

float Scenery::chooseFloor(const BodyCylinder& body) const {
    const Vec3 nearest = onFloor(body.position);
    if (!hasFloors_ || isFree(body.at(nearest))) {
        return nearest.y;
    }
    for (const float reach : {0.5F, 1.F, 1.5F}) {
        for (int i = 0; i < 8; ++i) {
            const Vec3 beside =
                onFloor(nearest + atHeight(direction(static_cast<float>(i) * pi / 4) * reach, 0));
            if (std::abs(beside.y - nearest.y) <= maxStepHeight && isFree(body.at(beside))) {
                return nearest.y;
            }
        }
    }
    const std::vector<float> floors = floorsFor(body);
    return floors.empty() ? nearest.y : std::ranges::min(floors, {}, [&](float floor) {
        return std::abs(floor - body.position.y);
    });
}

float Scenery::floorBelow(const Vec3& point) const {
    const std::vector<SurfaceHit>& surfaces = probe(*this, onGround(point));
    std::optional<float> floor;
    for (const SurfaceHit& surface : surfaces) {
        if (surface.height <= point.y + Barrier::stepHeight) {
            floor = std::max(floor.value_or(surface.height), surface.height);
        }
    }
    // From under the ground, it is the ground.
    return floor ? *floor : floorNear(point);
}

std::optional<float> Scenery::footingAt(const BodyCylinder& body) const {
    if (isOnTheFlat(body)) {
        return 0.F;
    }
    const Interval heights{body.position.y - maxStepHeight,
                           body.position.y + maxStepHeight + body.stature};
    const auto footingOffset = [&](Vec2 offset) {
        return footingAmong(probe(*this, onGround(body.position) + offset, heights), body);
    };
    const Footing here = footingOffset({0, 0});
    if (here.kind != Footing::Kind::NoFloor) {
        return here ? std::optional(here.height) : std::nullopt;
    }
    constexpr float diagonal = std::numbers::sqrt2_v<float> / 2;
    // In a crack, one side is within half its width. Asking for that keeps people from cutting
    // across the air in a corner between two ledges.
    for (const Vec2 axis : {Vec2(1, 0), Vec2(0, 1), Vec2(diagonal), Vec2(diagonal, -diagonal)}) {
        for (const Vec2 across : {axis, -axis}) {
            const Footing nearSide = footingOffset(across * (widestCrack / 2));
            if (const Footing farSide =
                    nearSide ? footingOffset(-across * widestCrack) : Footing()) {
                return std::max(nearSide.height, farSide.height);
            }
        }
    }
    return std::nullopt;
}

const std::string* Scenery::obstacleAt(const BodyCylinder& body) const {
    constexpr float touching = 0.005F;
    const Vec2 point = onGround(body.position);
    const std::string* found = nullptr;
    const auto isInsideSolid = [&](std::uint32_t index) {
        const Solid& solid = solids_[index];
        const float standoff =
            Barrier{.bottom = solid.bottom, .top = solid.top, .climbable = solid.walkable}.standoff(
                body);
        found = &solid.id;
        return standoff > 0 && solid.covers(point, standoff - touching);
    };
    const auto isInsideModel = [&](std::uint32_t index) {
        found = &meshes_[index].id;
        return isInsideMesh(meshes_[index], body, touching);
    };
    return solidIndex_.anyAlong(point, point, body.radius, isInsideSolid) ||
                   meshIndex_.anyAlong(point, point, body.radius, isInsideModel)
               ? found
               : nullptr;
}

bool Scenery::isFree(const BodyCylinder& body) const {
    if (!ground_.widened(-body.radius).contains(onGround(body.position)) ||
        obstacleAt(body) != nullptr) {
        return false;
    }
    const auto footing = body.airborne ? body.position.y : footingAt(body);
    return footing && std::abs(*footing - body.position.y) <= Barrier::stepHeight;
}

std::uint8_t Scenery::costClassAt(const Vec3& place) const {
    std::uint8_t costClass = 0;
    for (const std::uint32_t index : costAreas_->index().at(onGround(place))) {
        const CostPatch& patch = costAreas_->patches()[index];
        if (patch.covers(onGround(place)) &&
            (std::abs(patch.height - place.y) < 1 ||
             floorNear(atHeight(onGround(place), patch.height)) == floorNear(place))) {
            costClass = patch.costClass;
        }
    }
    return costClass;
}

float Scenery::costAlong(const Vec3& from, const Vec3& to, const CostTable& costs) const {
    constexpr float spacing = 0.4F;
    constexpr float maxSamples = 200;
    const float length = glm::length(onGround(to - from));
    if (costs.uniform) {
        return length;
    }
    const Area span = Area::spanning(onGround(from), onGround(to));
    if (!costAreas_->index().anyAlong(onGround(from), onGround(to), 0, [&](std::uint32_t index) {
            return costAreas_->patches()[index].bounds.overlaps(span);
        })) {
        return length * costs.perMetre.front();
    }
    const int samples = 1 + static_cast<int>(std::min(length / spacing, maxSamples));
    float sum = 0;
    for (int i = 0; i < samples; ++i) {
        const float share = (static_cast<float>(i) + 0.5F) / static_cast<float>(samples);
        sum += costs.perMetre.at(costClassAt(glm::mix(from, to, share)));
    }
    return length * sum / static_cast<float>(samples);
}

} // namespace populace
