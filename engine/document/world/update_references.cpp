#include "world/update_references.h"

#include "core/text.h"
#include "world/references.h"

#include <algorithm>

namespace populace {
namespace {

class ReferenceUpdater {
public:
    /// With a `destination`, it also removes the references that do not resolve there.
    ReferenceUpdater(const World& world, const Renaming& renaming, const Catalogue& catalogue,
                     const World* destination = nullptr)
        : world_(world), renaming_(renaming), catalogue_(catalogue), destination_(destination),
          onlyDeletes_(
              std::ranges::all_of(renaming, [](const auto& ids) { return ids.second.empty(); })) {}

    /// Returns the updated record, or null if nothing in it changes.
    SharedRecord updated(const Schema& schema, const Record& record) const {
        bool affected = false;
        forEachText(schema, record, catalogue_,
                    [&](const Property& property, const std::string& text) {
                        affected = affected || newTextOf(property, text).has_value();
                    });
        if (!affected) {
            return nullptr;
        }
        Record copy = record;
        updateRecord(schema, copy);
        return std::make_shared<const Record>(std::move(copy));
    }

private:
    /// The new id, only if `id` is in one of the collections: a clip called `home` is not a target.
    std::optional<std::string> newIdOf(const std::string& id,
                                       const std::vector<std::string>& collections) const {
        const auto member = splitMemberId(id);
        auto found = renaming_.find(id);
        const bool ofPopulation = member && found == renaming_.end();
        found = ofPopulation ? renaming_.find(member->first) : found;
        if (found == renaming_.end()) {
            return std::nullopt;
        }
        const Kind kind = member ? Kind::Agent : world_.handleOf(id).value().kind;
        if (std::ranges::count(collections, infoOf(kind).key) == 0) {
            return std::nullopt;
        }
        return ofPopulation && !found->second.empty() ? memberId(found->second, member->second)
                                                      : found->second;
    }

    /// The renamed id that matches `name` ignoring letter case, or else the name itself.
    std::string matchIdCase(const std::string& name) const {
        const auto member = splitMemberId(name);
        const std::string& stem = member ? member->first : name;
        const auto meant = std::ranges::find_if(
            renaming_, [&](const auto& ids) { return equalsIgnoringCase(ids.first, stem); });
        if (meant == renaming_.end() || world_.handleOf(stem)) {
            return name;
        }
        return member ? memberId(meant->first, member->second) : meant->first;
    }

    /// Returns nothing if the text is unchanged.
    std::optional<std::string> newTextOf(const Property& property, const std::string& text) const {
        if (!property.refersTo.empty()) {
            const auto id = newIdOf(text, property.refersTo);
            const bool dangles = destination_ != nullptr && !property.openEnded &&
                                 !resolves(*destination_, property, id.value_or(text));
            return dangles ? "" : id;
        }
        const IdRenamer* renamer = onlyDeletes_ ? nullptr : catalogue_.renamerFor(property);
        if (renamer == nullptr) {
            return std::nullopt;
        }
        std::string updatedText = renamer->renamed(text, [&](const std::string& name) {
            const auto id = newIdOf(renamer->anyCase ? matchIdCase(name) : name, renamer->refersTo);
            return id == "" ? std::nullopt : id;
        });
        return updatedText == text ? std::nullopt : std::optional(std::move(updatedText));
    }

    /// Returns false if the value should be removed.
    bool updateValue(const Property& property, Value& value) const {
        if (auto* items = value.as<List>(); items != nullptr && !items->empty()) {
            List kept;
            for (Value& item : *items) {
                if (updateValue(property, item)) {
                    kept.push_back(std::move(item));
                }
            }
            *items = std::move(kept);
            return !items->empty();
        }
        if (auto* group = value.as<Record>()) {
            const Schema* members = catalogue_.membersOf(property, *group);
            return members == nullptr || updateRecord(*members, *group);
        }
        auto* text = value.as<std::string>();
        if (auto newText = text != nullptr ? newTextOf(property, *text) : std::nullopt) {
            *text = *std::move(newText);
            return !text->empty();
        }
        return true;
    }

    bool updateRecord(const Schema& schema, Record& record) const {
        std::vector<Field> kept;
        for (Field& field : record.fields) {
            if (updateValue(*findProperty(schema, field.key), field.value)) {
                kept.push_back(std::move(field));
            }
        }
        record.fields = std::move(kept);
        return !checkRequiredKeys(schema, record);
    }

    const World& world_;
    const Renaming& renaming_;
    const Catalogue& catalogue_;
    const World* destination_;
    bool onlyDeletes_;
};

} // namespace

void updatePastedReferences(const World& copied, const Renaming& renaming, World destination,
                            const Catalogue& catalogue, Transaction& pasting) {
    applyUnchecked(destination, pasting);
    const ReferenceUpdater updater(copied, renaming, catalogue, &destination);
    for (Edit& edit : pasting.edits) {
        if (SharedRecord updated = updater.updated(infoOf(edit.handle.kind).schema, *edit.record)) {
            edit.record = std::move(updated);
        }
    }
}

void updateReferences(const World& world, const Renaming& renaming, const Catalogue& catalogue,
                      Transaction& transaction) {
    std::map<Handle, SharedRecord> pending;
    for (const Edit& edit : transaction.edits) {
        pending[edit.handle] = edit.record;
    }
    const ReferenceUpdater updater(world, renaming, catalogue);
    const auto updateEntity = [&](Handle handle, const Record* record) {
        if (const auto found = pending.find(handle); found != pending.end()) {
            record = found->second.get();
        }
        if (auto updated = record != nullptr ? updater.updated(infoOf(handle.kind).schema, *record)
                                             : nullptr) {
            transaction.edits.push_back({handle, std::move(updated)});
        }
    };
    updateEntity({}, &world.settings());
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : world.all(kind)) {
            updateEntity(handle, record.get());
        }
    }
}

} // namespace populace
