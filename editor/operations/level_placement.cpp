#include "operations/level_placement.h"

#include "levels/ground_fit.h"
#include "operations/authoring.h"
#include "schema/lookup.h"
#include "storage/body_fixes.h"
#include "storage/project_files.h"
#include "world/operations.h"

namespace populace {

Transaction placeLevel(const World& world, const std::string& model, const Mesh& mesh,
                       const Vec3& point) {
    // Two surfaces at one height would flicker.
    constexpr float clearance = 0.02F;
    const BoundingBox bounds = boundingBoxOf(mesh);
    const Vec3 position =
        point - atHeight(onGround(bounds.centre()), groundHeightIn(mesh) - clearance);
    Record prop = newRecord(world, Kind::Prop, model, position, 0);
    prop.set(keyOf<&Prop::shape>(), choiceKey<&Prop::shape>(Shape::Model));
    prop.set(keyOf<&Prop::model>(), model);
    Transaction placing = addEntity(world, Kind::Prop, std::move(prop));
    placing.edits.push_back(fitGround(world, {bounds.low + position, bounds.high + position}));
    return placing;
}

Result<Transaction> fixAndPlaceLevel(const Project& project, Handle model,
                                     const LevelReading& reading, const Vec3& point) {
    const auto entry = withFixes(*project.world.find(model), reading.fixes(), project.file);
    const auto fixed = entry ? readAsset(project.file, entry->text(keyOf<&AssetEntry::file>()))
                             : entry.diagnostics();
    if (!fixed) {
        return fixed.diagnostics();
    }
    Transaction placing = placeLevel(project.world, entry->text(idKey), fixed->mesh, point);
    placing.edits.push_back(makeEdit(model, *entry));
    return placing;
}

} // namespace populace
