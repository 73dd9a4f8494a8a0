#include "tools/clipping.h"

#include "schema/describe.h"
#include "storage/world_text.h"
#include "tools/gestures.h"
#include "world/operations.h"

#include <ranges>

namespace populace {
namespace {

bool isShared(Kind kind) {
    return isAsset(kind) || kind == Kind::Species;
}

/// Copies an entity into a clipping, after every shared one that a text of it names.
void gather(const World& from, Handle handle, World& into);

void gatherNamed(const World& from, const Value& value, World& into) {
    if (const auto* text = value.as<std::string>()) {
        if (const auto named = from.handleOf(*text);
            named && isShared(named->kind) && into.find(*named) == nullptr) {
            gather(from, *named, into);
        }
    } else if (const auto* record = value.as<Record>()) {
        for (const Field& field : record->fields) {
            gatherNamed(from, field.value, into);
        }
    } else if (const auto* list = value.as<List>()) {
        for (const Value& item : *list) {
            gatherNamed(from, item, into);
        }
    }
}

void gather(const World& from, Handle handle, World& into) {
    into.exchange(handle, from.all(handle.kind).at(handle));
    gatherNamed(from, *from.find(handle), into);
}

void stepAside(Record& record) {
    constexpr double step = 1;
    for (const std::string& key :
         {keyOf<&Agent::position>(), keyOf<&Wall::from>(), keyOf<&Wall::to>()}) {
        if (const Value* value = record.find(key)) {
            const auto* flat = value->as<glm::dvec2>();
            record.set(key, pointValue(flat != nullptr ? atHeight(Vec2(*flat + step), 0)
                                                       : Vec3(std::get<glm::dvec3>(*value) +
                                                              glm::dvec3(step, 0, step)),
                                       flat != nullptr));
        }
    }
}

} // namespace

std::string clippingOf(const Document& document) {
    World clipping;
    gather(document.world(), document.selection().handle, clipping);
    return worldText(clipping, document.plugins().catalogue());
}

Status paste(Document& document, const std::string& clipping) {
    const auto pasted = parseWorld(clipping, document.plugins().catalogue());
    if (!pasted) {
        return pasted.diagnostics();
    }
    const World& world = document.world();
    Transaction adding;
    for (const Kind kind : collections) {
        for (const auto& [handle, original] : pasted->world.all(kind)) {
            Record record = *original;
            const std::string id = record.text(idKey);
            if (isShared(kind) && world.find(kind, id) != nullptr) {
                continue;
            }
            if (world.handleOf(id) && !isShared(kind)) {
                record.set(idKey, freshId(world, infoOf(kind).noun, chance()));
                stepAside(record);
            }
            adding.name = "Paste " + record.text(idKey);
            adding.edits.push_back(
                edited(world.freshHandle(kind, static_cast<std::uint32_t>(adding.edits.size())),
                       std::move(record)));
        }
    }
    if (adding.edits.empty()) {
        return error("the world has all of that already");
    }
    if (document.commit(adding)) {
        document.select({adding.edits.back().handle});
    }
    return Done{};
}

} // namespace populace
