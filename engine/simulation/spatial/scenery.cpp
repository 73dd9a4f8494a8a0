#include "spatial/scenery.h"

#include "core/language.h"
#include "core/text.h"
#include "props/prop_resolver.h"
#include "schema/describe.h"
#include "world/original_ids.h"

#include <set>

namespace populace {
namespace {

constexpr float indexCell = 4;

template <class Thing>
AreaIndex indexOf(const std::vector<Thing>& things) {
    std::vector<Area> areas(things.size());
    std::ranges::transform(things, areas.begin(), &Thing::area);
    return {areas, indexCell};
}

PlacedLink placeLink(const OffMeshLink& link, const Scenery& scenery) {
    constexpr std::array usualSpeeds{0.5F, 0.65F, 1.F};
    const Body body;
    const auto onItsFloor = [&](const Vec3& end) {
        return atHeight(onGround(end), scenery.chooseFloor({end, body.radius, body.stature()}));
    };
    return {link.id,
            link.kind,
            {onItsFloor(link.from), onItsFloor(link.to)},
            link.speed.value_or(usualSpeeds.at(static_cast<std::size_t>(link.kind))),
            link.wait};
}

Diagnostic missingPart(const Prop& prop) {
    return {.severity = Severity::Warning,
            .message = say("{} is the part {} of {}, whose model has no such part; choose another",
                           inQuotes(prop.id), inQuotes(prop.part), inQuotes(prop.whole)),
            .entity = prop.id};
}

} // namespace

Scenery::Scenery(const World& world, const Assets& assets, Random random) {
    const Ground ground = resolve<Settings>(world.settings(), random).ground;
    ground_ = {-ground.size / 2.F, ground.size / 2.F};
    if (const auto model = assets.find(ground.model); model != assets.end()) {
        const std::shared_ptr<const Mesh> mesh(model->second, &model->second->mesh);
        meshes_.emplace_back(say("the ground"), mesh).isGround = true;
    }
    const PropResolver resolveProp(world, assets, random);
    for (const Handle handle : inOriginalOrder(world, {Kind::Wall, Kind::Prop})) {
        const Record& record = *world.find(handle);
        if (handle.kind == Kind::Wall) {
            const auto wall = resolve<Wall>(record, random[originalIdOf(record)]);
            solids_.push_back(solidOf(wall, baseOf(wall)));
            continue;
        }
        const Prop prop = resolveProp(record);
        if (prop.shape == Shape::Part) {
            warnings_.push_back(missingPart(prop));
        }
        PropColliders colliders = collidersOf(prop, assets);
        std::ranges::move(colliders.solids, std::back_inserter(solids_));
        if (colliders.mesh) {
            meshes_.push_back(*std::move(colliders.mesh));
        }
    }
    costAreas_ = std::make_shared<const CostAreas>(world, random, warnings_);
    buildIndex();
    for (const Handle handle : inOriginalOrder(world, {Kind::Link})) {
        const Record& record = *world.find(handle);
        links_.push_back(
            placeLink(resolve<OffMeshLink>(record, random[originalIdOf(record)]), *this));
    }
}

Scenery Scenery::without(std::span<const std::string> ids) const {
    const std::set<std::string_view> removed(ids.begin(), ids.end());
    Scenery rest = *this;
    std::erase_if(rest.solids_, [&](const Solid& solid) { return removed.contains(solid.id); });
    std::erase_if(rest.meshes_, [&](const PlacedMesh& mesh) {
        return !mesh.isGround && removed.contains(mesh.id);
    });
    rest.buildIndex();
    return rest;
}

Scenery Scenery::with(std::span<const Solid> more) const {
    Scenery all = *this;
    all.solids_.insert(all.solids_.end(), more.begin(), more.end());
    all.buildIndex();
    return all;
}

Interval Scenery::baseOf(const Wall& wall) const {
    if (wall.elevation || !hasGroundModel()) {
        return {wall.elevation.value_or(0), wall.elevation.value_or(0)};
    }
    constexpr int samples = 32;
    const PlacedMesh& model = meshes_.front();
    Interval base{anyHeight.to, anyHeight.from};
    for (int i = 0; i <= samples; ++i) {
        const Vec2 point = glm::mix(wall.from, wall.to, static_cast<float>(i) / samples);
        std::vector<SurfaceHit> surfaces;
        model.forEachFaceAt(point, model.bounds().low.y, model.bounds().high.y,
                            [&](const Face& face, float height) {
                                surfaces.push_back(surfaceOf(model, face, height));
                            });
        addGroundPlane(surfaces);
        // The lowest that is in the open air. The highest surface always is.
        const float lowest =
            std::ranges::min(surfaces, {}, [&](const SurfaceHit& surface) {
                return std::pair(isBuried(surfaces, surface.height), surface.height);
            }).height;
        base = {std::min(base.from, lowest), std::max(base.to, lowest)};
    }
    return base;
}

void Scenery::buildIndex() {
    constexpr float endless = 1e6F;
    const auto [low, high] = ground_;
    barriers_ =
        Solid{"", {low, {low.x, high.y}, high, {high.x, low.y}}, 0, -endless, endless}.sides();
    for (Barrier& edge : barriers_) {
        edge.blocksSight = false;
    }
    solidOfBarrier_.resize(edgeCount);
    for (std::uint32_t i = 0; i < solids_.size(); ++i) {
        std::ranges::copy(solids_[i].sides(), std::back_inserter(barriers_));
        solidOfBarrier_.resize(barriers_.size(), i);
    }
    solidIndex_ = indexOf(solids_);
    meshIndex_ = indexOf(meshes_);
    barrierIndex_ = indexOf(barriers_);
    hasFloors_ = !meshes_.empty() || std::ranges::any_of(solids_, &Solid::walkable);
    constexpr float overhead = 2;
    const auto isInReach = [](const PlacedMesh& mesh) {
        return mesh.isGround || mesh.bounds().low.y < overhead;
    };
    hasSteps_ = std::ranges::any_of(meshes_, isInReach) ||
                std::ranges::any_of(solids_, [](const Solid& solid) {
                    return solid.walkable && solid.top <= maxStepHeight;
                });
}

void Scenery::barriersIn(const BoundingBox& box, std::vector<Barrier>& found) const {
    thread_local std::vector<std::uint32_t> indices;
    const Area area{onGround(box.low), onGround(box.high)};
    barrierIndex_.query(area, indices);
    std::erase_if(indices, [&](std::uint32_t index) {
        const Barrier& barrier = barriers_[index];
        return barrier.top < box.low.y || barrier.bottom > box.high.y ||
               !barrier.area().overlaps(area);
    });
    std::ranges::sort(indices);
    found.clear();
    for (const std::uint32_t index : indices) {
        found.push_back(barriers_[index]);
    }
    addMeshBarriersIn({&box, 1}, found);
}

void Scenery::addMeshBarriersIn(std::span<const BoundingBox> boxes,
                                std::vector<Barrier>& found) const {
    if (meshes_.empty()) {
        return;
    }
    BoundingBox whole;
    for (const BoundingBox& box : boxes) {
        whole.add(box);
    }
    thread_local std::vector<std::uint32_t> indices;
    meshIndex_.query({onGround(whole.low), onGround(whole.high)}, indices);
    std::ranges::sort(indices);
    for (const std::uint32_t index : indices) {
        meshes_[index].addBarriersIn(boxes, found);
    }
}

} // namespace populace
