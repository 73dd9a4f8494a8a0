#include "operations/record_translation.h"

#include "operations/authoring.h"
#include "operations/floor_placement.h"
#include "schema/lookup.h"
#include "world/film_entities.h"

namespace populace {
namespace {

void translateValue(Value& value, const Vec3& offset) {
    if (const auto* point = value.as<glm::dvec3>()) {
        value = pointValue(Vec3(*point) + offset, false);
    } else if (const auto* flat = value.as<glm::dvec2>()) {
        value = pointValue(atHeight(Vec2(*flat), 0) + offset, true);
    } else if (auto* items = value.as<List>()) {
        for (Value& item : *items) {
            translateValue(item, offset);
        }
    } else if (auto* group = value.as<Record>()) {
        for (const std::string& key : {keyOf<&Agent::position>(), keyOf<&CameraKey::target>(),
                                       keyOf<&Routine::points>(), keyOf<&Population::routine>()}) {
            if (Value* member = group->find(key)) {
                translateValue(*member, offset);
            }
        }
    }
}

} // namespace

void translateRecord(Kind kind, Record& record, const Vec3& offset) {
    // One that follows someone is placed from there, and a part by its whole.
    if (!record.text(keyOf<&FilmCamera::follow>()).empty() ||
        !record.text(keyOf<&Prop::whole>()).empty()) {
        return;
    }
    for (const std::string& key :
         {keyOf<&Agent::position>(), keyOf<&Wall::from>(), keyOf<&Wall::to>(),
          keyOf<&FilmCamera::target>(), keyOf<&FilmCamera::keys>(), keyOf<&Population::routine>(),
          keyOf<&Population::tweaks>()}) {
        const Property* row = findProperty(infoOf(kind).schema, key);
        if (row == nullptr) {
            continue;
        }
        if (record.find(key) == nullptr && row->defaultValue &&
            (row->type == Type::Pair || row->type == Type::Triple)) {
            record.set(key, *row->defaultValue);
        }
        if (Value* value = record.find(key)) {
            translateValue(*value, offset);
        }
    }
    if (const std::string& key = keyOf<&Wall::elevation>();
        offset.y != 0 && findProperty(infoOf(kind).schema, key) != nullptr) {
        const Value* height = record.find(key);
        const float from = height != nullptr ? static_cast<float>(numberOf({}, *height, {})) : 0;
        const std::optional<Value> to = elevationValue(from + offset.y);
        to ? record.set(key, *to) : record.erase(key);
    }
}

} // namespace populace
