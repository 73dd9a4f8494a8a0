#include "operations/authoring.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "operations/asset_use.h"
#include "operations/level_placement.h"
#include "operations/part_marking.h"
#include "operations/presets.h"
#include "schema/lookup.h"
#include "world/lamp.h"
#include "world/operations.h"

#include <random>

namespace populace {

Random unseededRandom() {
    std::random_device device;
    return Random(device())[device()];
}

Value pointValue(const Vec3& point, bool flat) {
    const glm::dvec3 at = glm::round(glm::dvec3(point) * 100.0) / 100.0 + 0.0; // No minus zero.
    return flat ? Value(glm::dvec2(at.x, at.z)) : Value(at);
}

Value headingValue(float heading) {
    return std::fmod(std::round(degrees(wrapped(heading))) + 360.0, 360.0);
}

Record newRecord(const World& world, Kind kind, const std::string& stem, const Vec3& point,
                 float heading) {
    return newRecord(IdMaker(world, unseededRandom()).next(kind, stem), kind, point, heading);
}

Record newRecord(const std::string& id, Kind kind, const Vec3& point, float heading) {
    Record record;
    record.set(idKey, id);
    if (const std::string& key = keyOf<&Agent::position>();
        findProperty(infoOf(kind).schema, key) != nullptr) {
        record.set(key, pointValue(point, false));
    }
    if (kind == Kind::Agent) {
        record.set(keyOf<&Agent::heading>(), headingValue(heading));
    }
    return record;
}

void addAndSelect(Document& document, const Transaction& adding) {
    if (document.commit(adding)) {
        document.select({adding.edits.front().handle});
    }
}

void place(Document& document, Kind kind, const Vec3& point, float heading,
           const std::string& species) {
    const Vec3 position = kind == Kind::Lamp ? point + Lamp().position : point;
    const std::string& stem = kind == Kind::Agent || species.empty() ? infoOf(kind).noun : species;
    Record record = newRecord(document.world(), kind, stem, position, heading);
    if (kind == Kind::Species) {
        record = variedSpecies(record.text(idKey), document.plugins().catalogue());
    }
    if (!species.empty()) {
        record.set(keyOf<&Agent::species>(), species);
    }
    Transaction adding = addEntity(document.world(), kind, std::move(record));
    addPresetSpecies(adding, document, species);
    addAndSelect(document, adding);
}

void placeAsset(Document& document, Handle asset, const Vec3& point, float heading) {
    const World& world = document.world();
    if (world.find(asset) == nullptr) {
        return;
    }
    const std::string& id = world.find(asset)->text(idKey);
    const bool walks = isFigure(document.project(), asset);
    if (const auto model = document.project().assets.find(id);
        asset.kind == Kind::Model && model != document.project().assets.end() &&
        guessLevel(model->second->mesh).isLevel) {
        addAndSelect(document, placeLevel(world, id, model->second->mesh, point));
        return;
    }
    const Kind kind = asset.kind == Kind::Model && !walks ? Kind::Prop
                      : asset.kind == Kind::Sound         ? Kind::Emitter
                                                          : Kind::Agent;
    Record record = newRecord(world, kind, id, point, heading);
    if (kind == Kind::Prop) {
        record.set(keyOf<&Prop::shape>(), choiceKey<&Prop::shape>(Shape::Model));
        record.set(keyOf<&Prop::model>(), id);
    } else if (asset.kind == Kind::Sound) {
        record.set(keyOf<&Emitter::noise>(), choiceKey<&Emitter::noise>(Noise::Recording));
        record.set(keyOf<&Emitter::sound>(), id);
    } else if (asset.kind != Kind::Clip) {
        setFigure(record, document.project(), id);
    } else {
        const Record routine{
            {{keyOf<&Routine::kind>(), choiceKey<&Routine::kind>(RoutineKind::Perform)},
             {keyOf<&Routine::clip>(), id}}};
        record.set(keyOf<&Traits::routine, Agent>(), routine);
    }
    addAndSelect(document, addEntity(world, kind, std::move(record)));
}

void placeEntry(Document& document, const Vec3& point, float heading) {
    EditTarget settings = editTargetOf(document.world(), {});
    settings.set({keyOf<&Settings::entry>(), keyOf<&EntryPoint::position>()},
                 pointValue(point, false));
    settings.set({keyOf<&Settings::entry>(), keyOf<&EntryPoint::heading>()}, headingValue(heading));
    document.commit(transactionFor(document.world(), {&settings, 1}, say("Place the entry")));
}

Transaction removalTransaction(const Document& document, std::span<const Selection> selections) {
    std::vector<Handle> entities;
    Members members;
    for (const auto& [handle, member] : selections) {
        if (member != 0 && handle.kind == Kind::Population) {
            members[handle].push_back(member);
        } else if (member == 0 && handle.kind != Kind::Settings) {
            entities.push_back(handle);
        }
        if (handle.kind == Kind::Prop) { // Its parts go with it.
            for (const auto& [name, part] : partPropsOf(document.world(), handle)) {
                if (std::ranges::count(selections, Selection{part}) == 0) {
                    entities.push_back(part);
                }
            }
        }
    }
    return removeEntities(document.world(), entities, members, document.plugins().catalogue());
}

} // namespace populace
