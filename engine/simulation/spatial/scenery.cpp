#include "spatial/scenery.h"

#include "core/language.h"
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

std::vector<Solid> solidsIn(const World& world, const Assets& assets, const Terrain& terrain,
                            Random random) {
    std::vector<Solid> solids;
    for (const Handle handle : inOriginalOrder(world, {Kind::Wall, Kind::Prop})) {
        const Record& record = *world.find(handle);
        const Random own = random[originalIdOf(record)];
        if (handle.kind == Kind::Wall) {
            solids.push_back(solidOf(resolve<Wall>(record, own), terrain));
        } else {
            std::ranges::move(solidsOf(resolve<Prop>(record, own), assets),
                              std::back_inserter(solids));
        }
    }
    return solids;
}

} // namespace

Scenery::Scenery(const World& world, const Assets& assets, Random random) {
    const Ground ground = resolve<Settings>(world.settings(), random).ground;
    ground_ = {-ground.size / 2.F, ground.size / 2.F};
    if (const auto model = assets.find(ground.model); model != assets.end()) {
        terrain_ = Terrain(model->second->mesh, ground_);
    }
    solids_ = solidsIn(world, assets, terrain_, random);
    buildIndex();
}

Scenery Scenery::without(std::span<const std::string> ids) const {
    const std::set<std::string_view> removed(ids.begin(), ids.end());
    Scenery rest = *this;
    std::erase_if(rest.solids_, [&](const Solid& solid) { return removed.contains(solid.id); });
    rest.buildIndex();
    return rest;
}

Scenery Scenery::with(std::span<const Solid> more) const {
    Scenery all = *this;
    all.solids_.insert(all.solids_.end(), more.begin(), more.end());
    all.buildIndex();
    return all;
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
    std::ranges::copy(terrain_.cliffs(), std::back_inserter(barriers_));
    solidIndex_ = indexOf(solids_);
    barrierIndex_ = indexOf(barriers_);
}

const std::string* Scenery::findOccluder(const Vec3& eye, const Vec3& target) const {
    static const std::string theGround = say("the ground");
    if (isOpenGround()) {
        return nullptr;
    }
    const std::string* found = nullptr;
    barrierIndex_.anyAlong(onGround(eye), onGround(target), 0, [&](std::uint32_t index) {
        const Barrier& barrier = barriers_[index];
        const auto share =
            barrier.blocksSight ? barrier.crossing(onGround(eye), onGround(target)) : std::nullopt;
        const float height = eye.y + (target.y - eye.y) * share.value_or(0);
        if (share && height > barrier.bottom && height < barrier.top) {
            found = &solids_[solidOfBarrier_[index]].id;
        }
        return found != nullptr;
    });
    return found == nullptr && terrain_.blocksSight(eye, target) ? &theGround : found;
}

bool Scenery::pathIsClear(const BodyCylinder& body, Vec2 to) const {
    const Vec2 from = onGround(body.position);
    const float clearance = 0.7F * body.radius;
    const float altitude = body.position.y - terrain_.heightAt(from);
    const Area swept = Area::spanning(from, to).widened(clearance);
    const Vec2 heading = unitOr(to - from, Vec2(0));
    return !barrierIndex_.anyAlong(from, to, clearance, [&](std::uint32_t index) {
        const Barrier& barrier = barriers_[index];
        const float startAside = cross(heading, barrier.from - from);
        const float endAside = cross(heading, barrier.to - from);
        const float toOneSide =
            std::max(std::min(startAside, endAside), -std::max(startAside, endAside));
        if (toOneSide > clearance + barrier.radius || !barrier.area().overlaps(swept)) {
            return false;
        }
        const auto passes = [&](Vec2 end) {
            return glm::distance(end, closestOnSegment(end, from, to)) < clearance + barrier.radius;
        };
        const bool meets = barrier.crossing(from, to) || barrier.distanceTo(to) < clearance ||
                           passes(barrier.from) || passes(barrier.to);
        return meets &&
               barrier.overlapsVertically(
                   terrain_.heightAt((barrier.from + barrier.to) / 2.F) + altitude, body.stature);
    });
}

const Solid* Scenery::solidAt(const BodyCylinder& body) const {
    constexpr float touching = 0.005F;
    const Vec2 point = onGround(body.position);
    const Solid* found = nullptr;
    solidIndex_.anyAlong(point, point, body.radius, [&](std::uint32_t index) {
        const Solid& solid = solids_[index];
        const Barrier extent{.bottom = solid.bottom, .top = solid.top};
        if (extent.overlapsVertically(body.position.y, body.stature) &&
            solid.covers(point, body.radius - touching)) {
            found = &solid;
        }
        return found != nullptr;
    });
    return found;
}

bool Scenery::isFree(const BodyCylinder& body) const {
    const Vec2 point = onGround(body.position);
    return ground_.widened(-body.radius).contains(point) && solidAt(body) == nullptr &&
           !barrierIndex_.anyAlong(point, point, body.radius, [&](std::uint32_t index) {
               const Barrier& cliff = barriers_[index];
               return !cliff.blocksSight &&
                      cliff.overlapsVertically(body.position.y, body.stature) &&
                      cliff.distanceTo(point) < body.radius;
           });
}

float Scenery::floorBelow(const Vec3& point) const {
    float floor = terrain_.heightAt(onGround(point));
    for (const std::uint32_t index : solidIndex_.at(onGround(point))) {
        const Solid& solid = solids_[index];
        if (solid.top <= point.y + Barrier::stepHeight && solid.covers(onGround(point), 0)) {
            floor = std::max(floor, solid.top);
        }
    }
    return floor;
}

} // namespace populace
