#include "operations/floor_placement.h"

#include "props/prop_resolver.h"
#include "schema/lookup.h"
#include "sim/state.h"

#include <set>

namespace populace {

std::shared_ptr<const Scenery> supportingScenery(const Document& document,
                                                 std::span<const Selection> moved) {
    const World& world = document.world();
    std::set<std::string> movedIds;
    for (const Selection& one : moved) {
        if (one.handle.kind == Kind::Wall || one.handle.kind == Kind::Prop) {
            movedIds.insert(idOf(world, one));
        }
    }
    std::vector<std::string> leftOut;
    for (const Kind kind : {Kind::Wall, Kind::Prop}) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (isHidden(world, {handle}) || movedIds.contains(record->text(idKey)) ||
                movedIds.contains(record->text(keyOf<&Prop::whole>()))) {
                leftOut.push_back(record->text(idKey));
            }
        }
    }
    const std::shared_ptr<const Scenery>& all = document.layout().state().scenery;
    return leftOut.empty() ? all : std::make_shared<const Scenery>(all->without(leftOut));
}

std::optional<Value> elevationOn(float floor, Wall wall, const Scenery& scenery) {
    constexpr float tolerance = 0.1F;
    wall.elevation.reset();
    const Interval base = scenery.baseOf(wall);
    return floor > base.from - tolerance && floor < base.to + tolerance
               ? std::nullopt
               : std::optional<Value>(std::round(floor * 100.0) / 100);
}

Vec3 wallFootAt(Vec2 end, const Wall& wall, const Scenery& scenery) {
    return atHeight(end,
                    scenery.baseOf({.from = end, .to = end, .elevation = wall.elevation}).from);
}

std::optional<Value> elevationValue(float floor) {
    const double height = std::round(floor * 100.0) / 100;
    return height == 0 ? std::nullopt : std::optional<Value>(height);
}

std::array<Vec3, 2> endsOf(const CountingLine& line, const Scenery& scenery) {
    const float floor = scenery.floorNear(atHeight(line.middle(), line.elevation));
    return {atHeight(line.from, floor), atHeight(line.to, floor)};
}

Prop resolvedProp(const Document& document, const Record& record) {
    return PropResolver(document.world(), document.project().assets,
                        document.layout().state().random)(record);
}

} // namespace populace
