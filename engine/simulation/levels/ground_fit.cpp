#include "levels/ground_fit.h"

#include "core/text.h"
#include "levels/level_guess.h"
#include "levels/lowest_floor.h"
#include "schema/describe.h"
#include "schema/lookup.h"
#include "world/operations.h"

namespace populace {

float groundHeightIn(const Mesh& level) {
    constexpr float deepestFooting = 2;
    const float bottom = boundingBoxOf(level).low.y;
    const float floor = lowestFloorOf(level).value_or(bottom);
    return floor - bottom <= deepestFooting ? floor : std::clamp(0.F, bottom, floor);
}

Record withLookForLevel(Record settings) {
    if (const std::string& key = keyOf<&Settings::look>(); settings.find(key) == nullptr) {
        settings.set(key, choiceKey<&Settings::look>(Look::Realistic));
    }
    return settings;
}

Edit fitGround(const World& world, const BoundingBox& bounds) {
    constexpr float margin = 8;
    const auto settings = resolve<Settings>(world.settings());
    const Vec2 reach = onGround(glm::max(glm::abs(bounds.low), glm::abs(bounds.high)));
    const Vec2 size =
        glm::clamp(2.F * glm::ceil(reach + margin), settings.ground.size, Vec2(maxLevelSize));
    Record record = withLookForLevel(world.settings());
    setAt(record, PropertyPath{keyOf<&Settings::ground>(), keyOf<&Ground::size>()},
          glm::dvec2(shortestDouble(size.x), shortestDouble(size.y)));

    // An entry with no position follows the ground's edge.
    if (const auto entry = settings.entry.position;
        entry && (bounds.overlaps({*entry - Vec3(1, 1e6F, 1), *entry + Vec3(1, 1e6F, 1)}) ||
                  std::abs(entry->x) > size.x / 2 || std::abs(entry->z) > size.y / 2)) {
        const Vec2 beside = glm::clamp(Vec2(bounds.centre().x, bounds.low.z - margin / 2),
                                       1.F - size / 2.F, size / 2.F - 1.F);
        setAt(record, PropertyPath{keyOf<&Settings::entry>(), keyOf<&EntryPoint::position>()},
              glm::dvec3(glm::round(atHeight(beside, 0))) + 0.0);
        setAt(record, PropertyPath{keyOf<&Settings::entry>(), keyOf<&EntryPoint::heading>()}, 0.0);
    }
    return makeEdit({}, std::move(record));
}

} // namespace populace
