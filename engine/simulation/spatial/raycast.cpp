#include "spatial/scenery.h"

#include <utility>

namespace populace {
namespace {

/// The fraction of a segment at which it goes through a barrier's centre plane.
std::optional<float> sideCrossing(const Barrier& barrier, const Vec3& from, const Vec3& to) {
    const auto share =
        barrier.blocksSight ? barrier.crossing(onGround(from), onGround(to)) : std::nullopt;
    const float height = from.y + (to.y - from.y) * share.value_or(0);
    return height > barrier.bottom && height < barrier.top ? share : std::nullopt;
}

/// The fraction at which it goes in by a solid's top or its underside.
std::optional<float> capCrossing(const Solid& solid, const Vec3& from, const Vec3& to) {
    const float cap = from.y > to.y ? solid.top : solid.bottom;
    if ((from.y - cap) * (to.y - cap) >= 0) {
        return std::nullopt;
    }
    const float share = (cap - from.y) / (to.y - from.y);
    return solid.covers(onGround(glm::mix(from, to, share)), 0) ? std::optional(share)
                                                                : std::nullopt;
}

} // namespace

const std::string* Scenery::findOccluder(const Vec3& eye, const Vec3& target) const {
    if (solids_.empty() && meshes_.empty()) {
        return nullptr;
    }
    const std::string* found = nullptr;
    const auto anyIn = [&](const AreaIndex& index, const auto& idIfHit) {
        return index.anyAlong(onGround(eye), onGround(target), 0, [&](std::uint32_t thing) {
            found = idIfHit(thing);
            return found != nullptr;
        });
    };
    const auto side = [&](std::uint32_t index) {
        return sideCrossing(barriers_[index], eye, target) ? &solids_[solidOfBarrier_[index]].id
                                                           : nullptr;
    };
    const auto cap = [&](std::uint32_t index) {
        return capCrossing(solids_[index], eye, target) ? &solids_[index].id : nullptr;
    };
    // A mesh is in many cells, and its ray tree is asked only once.
    std::array<std::uint32_t, 8> asked{};
    asked.fill(UINT32_MAX);
    const auto model = [&](std::uint32_t index) {
        const bool fresh = std::exchange(asked.at(index % asked.size()), index) != index;
        return fresh && meshes_[index].blocksRay(eye, target) ? &meshes_[index].id : nullptr;
    };
    // A line that is nearly level goes in by a side.
    const bool steep = hasFloors_ && std::abs(eye.y - target.y) > 0.3F;
    return anyIn(barrierIndex_, side) || (steep && anyIn(solidIndex_, cap)) ||
                   (!meshes_.empty() && anyIn(meshIndex_, model))
               ? found
               : nullptr;
}

float Scenery::soundTransmission(const Vec3& source, const Vec3& ear) const {
    constexpr float muffled = 0.3F;
    const std::string* occluder = findOccluder(ear, source);
    if (occluder == nullptr) {
        return 1;
    }
    // A bell is not muffled by its own tower.
    if (const std::string* around = obstacleAt({source, 0.01F, 0.1F, true});
        around != nullptr && *around == *occluder) {
        return 1;
    }
    // Sound bends round something as thin as a tree.
    const Vec3 aside = atHeight(rightOf(unitOr(onGround(ear - source), Vec2(0))), 0);
    for (const Vec3& bend : {(source + ear) / 2.F + aside, (source + ear) / 2.F - aside}) {
        if (findOccluder(ear, bend) == nullptr && findOccluder(bend, source) == nullptr) {
            return 1;
        }
    }
    return muffled;
}

std::optional<RayHit> Scenery::raycast(const Vec3& from, const Vec3& to) const {
    float nearest = 2;
    const std::string* id = nullptr;
    const auto consider = [&](std::optional<float> share, const std::string* whose) {
        if (share && *share < nearest) {
            nearest = *share;
            id = whose;
        }
        return false;
    };
    barrierIndex_.anyAlong(onGround(from), onGround(to), 0, [&](std::uint32_t index) {
        return index >= edgeCount && consider(sideCrossing(barriers_[index], from, to),
                                              &solids_[solidOfBarrier_[index]].id);
    });
    solidIndex_.anyAlong(onGround(from), onGround(to), 0, [&](std::uint32_t index) {
        return consider(capCrossing(solids_[index], from, to), &solids_[index].id);
    });
    for (const PlacedMesh& mesh : meshes_) {
        if (segmentMeets(from, to, mesh.bounds())) {
            consider(mesh.raycast(from, to), mesh.isGround ? nullptr : &mesh.id);
        }
    }
    if (from.y > 0 && to.y <= 0) {
        const float share = from.y / (from.y - to.y);
        std::vector<SurfaceHit> surfaces;
        surfacesAt(onGround(glm::mix(from, to, share)), {0, 0}, surfaces);
        if (std::ranges::count(surfaces, SurfaceHit()) > 0) {
            consider(share, nullptr);
        }
    }
    return nearest <= 1 ? std::optional(RayHit{glm::mix(from, to, nearest), id}) : std::nullopt;
}

} // namespace populace
