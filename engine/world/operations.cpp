#include "world/operations.h"

#include "core/language.h"
#include "schema/describe.h"
#include "world/members.h"
#include "world/references.h"

#include <algorithm>

#include <set>

namespace populace {
namespace {

/// The new id for an old one. An empty one takes the reference out.
using Renaming = std::map<std::string, std::string, std::less<>>;

std::optional<std::string> newIdOf(const std::string& id, const Renaming& renaming) {
    if (const auto found = renaming.find(id); found != renaming.end()) {
        return found->second;
    }
    const auto member = splitMemberId(id);
    const auto population = member ? renaming.find(member->first) : renaming.end();
    if (population == renaming.end()) {
        return std::nullopt;
    }
    return population->second.empty() ? "" : memberId(population->second, member->second);
}

bool mendRecord(const Schema& schema, Record& record, const Renaming& renaming,
                const Catalogue& catalogue);

/// Returns whether the value is still worth keeping.
bool mendValue(const Property& property, Value& value, const Renaming& renaming,
               const Catalogue& catalogue) {
    if (auto* items = value.as<List>(); items != nullptr && !items->empty()) {
        List kept;
        for (Value& item : *items) {
            if (mendValue(property, item, renaming, catalogue)) {
                kept.push_back(std::move(item));
            }
        }
        *items = std::move(kept);
        return !items->empty();
    }
    if (auto* group = value.as<Record>()) {
        const Schema* members = catalogue.membersOf(property, *group);
        return members == nullptr || mendRecord(*members, *group, renaming, catalogue);
    }
    if (auto* id = value.as<std::string>(); id != nullptr && !property.refersTo.empty()) {
        *id = newIdOf(*id, renaming).value_or(*id);
        return !id->empty();
    }
    return true;
}

bool mendRecord(const Schema& schema, Record& record, const Renaming& renaming,
                const Catalogue& catalogue) {
    std::vector<Field> kept;
    for (Field& field : record.fields) {
        if (mendValue(*findProperty(schema, field.key), field.value, renaming, catalogue)) {
            kept.push_back(std::move(field));
        }
    }
    record.fields = std::move(kept);
    return !missingKey(schema, record);
}

/// Adds an edit for every entity that refers to a renamed one.
void mendReferences(const World& world, const Renaming& renaming, const Catalogue& catalogue,
                    Transaction& transaction) {
    std::map<Handle, SharedRecord> pending;
    for (const Edit& edit : transaction.edits) {
        pending[edit.handle] = edit.record;
    }
    const auto mend = [&](Handle handle, const Record* record) {
        if (const auto found = pending.find(handle); found != pending.end()) {
            record = found->second.get();
        }
        const Schema& schema = infoOf(handle.kind).schema;
        bool affected = false;
        if (record != nullptr) {
            forEachReference(schema, *record, catalogue,
                             [&](const Property&, const std::string& id) {
                                 affected = affected || newIdOf(id, renaming).has_value();
                             });
        }
        if (affected) {
            Record mended = *record;
            mendRecord(schema, mended, renaming, catalogue);
            transaction.edits.push_back(edited(handle, std::move(mended)));
        }
    };
    mend({}, &world.settings());
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : world.all(kind)) {
            mend(handle, record.get());
        }
    }
}

/// Null once nobody is left.
SharedRecord without(Record population, std::span<const std::uint32_t> numbers) {
    Population outline = outlineOf(population);
    std::set<std::uint32_t> erased(outline.erased.begin(), outline.erased.end());
    erased.insert(numbers.begin(), numbers.end());
    outline.erased.assign(erased.begin(), erased.end());
    if (membersLeftIn(outline) == 0) {
        return nullptr;
    }
    List tweaks;
    for (const auto& [number, tweak] : tweaksOf(population)) {
        if (!erased.contains(number)) {
            tweaks.emplace_back(*tweak);
        }
    }
    population.set(keyOf<&Population::erased>(),
                   *capture(outline).find(keyOf<&Population::erased>()));
    population.set(keyOf<&Population::tweaks>(), tweaks);
    if (tweaks.empty()) {
        population.erase(keyOf<&Population::tweaks>());
    }
    return std::make_shared<const Record>(std::move(population));
}

} // namespace

std::string freshId(const World& world, const std::string& stem, Random random) {
    constexpr std::string_view letters = "23456789bcdfghjkmnpqrstvwxz";
    for (std::uint64_t attempt = 0;; ++attempt) {
        std::string id = stem + '-';
        for (std::uint64_t place = 0; place < 6; ++place) {
            id += letters[random[attempt][place].bits() % letters.size()];
        }
        if (!world.handleOf(id)) {
            return id;
        }
    }
}

Edit edited(Handle handle, Record record) {
    return {handle, std::make_shared<const Record>(std::move(record))};
}

Transaction addEntity(const World& world, Kind kind, Record record) {
    std::string name = say("Add {}", record.text(idKey));
    return {std::move(name), {edited(world.freshHandle(kind), std::move(record))}};
}

Transaction addAsset(const World& world, Kind kind, AssetEntry entry) {
    for (const auto& [handle, record] : world.all(kind)) {
        if (record->text(keyOf<&AssetEntry::source>()) == entry.source) {
            Record again = *record;
            again.set(keyOf<&AssetEntry::file>(), entry.file);
            return {say("Import {}", entry.source), {edited(handle, std::move(again))}};
        }
    }
    const Handle handle = world.freshHandle(kind);
    const std::string stem = entry.id;
    for (int copy = 2; faultInId(world, handle, entry.id); ++copy) {
        entry.id = stem + '-' + std::to_string(copy);
    }
    Record record = capture(entry);
    std::erase_if(record.fields,
                  [](const Field& field) { return field.value == Value(std::string()); });
    return {say("Import {}", entry.source), {edited(handle, std::move(record))}};
}

Transaction removeEntities(const World& world, std::span<const Handle> handles,
                           const Catalogue& catalogue) {
    return removeEntities(world, handles, {}, catalogue);
}

Transaction removeEntities(const World& world, std::span<const Handle> handles,
                           const Members& members, const Catalogue& catalogue) {
    Transaction transaction;
    Renaming renaming;
    for (const Handle handle : handles) {
        transaction.edits.push_back({handle, nullptr});
        renaming[world.find(handle)->text(idKey)] = "";
    }
    std::vector<std::string> emptied;
    for (const auto& [handle, numbers] : members) {
        const std::string& id = world.find(handle)->text(idKey);
        if (renaming.contains(id)) {
            continue;
        }
        for (const std::uint32_t number : numbers) {
            renaming[memberId(id, number)] = "";
        }
        if (!transaction.edits.emplace_back(Edit{handle, without(*world.find(handle), numbers)})
                 .record) {
            emptied.push_back(id);
        }
    }
    transaction.name = renaming.size() == 1
                           ? say("Delete {}", renaming.begin()->first)
                           : sayCount("Delete {} thing", "Delete {} things", renaming.size());
    for (const std::string& id : emptied) {
        renaming[id] = "";
    }
    mendReferences(world, renaming, catalogue, transaction);
    return transaction;
}

Transaction setValue(const World& world, Handle handle, const Path& path,
                     const std::optional<Value>& value, const Catalogue& catalogue) {
    const Record& before = *world.find(handle);
    Record after = before;
    if (value) {
        setAt(after, path, *value);
    } else {
        eraseAt(after, path);
    }
    const std::string& oldId = before.text(idKey);
    const std::string newId = after.text(idKey);
    Transaction transaction{oldId.empty() ? say("Change the world") : say("Change {}", oldId),
                            {edited(handle, std::move(after))}};
    if (newId != oldId && !newId.empty()) {
        transaction.name = say("Rename {}", oldId);
        mendReferences(world, {{oldId, newId}}, catalogue, transaction);
    }
    return transaction;
}

} // namespace populace
