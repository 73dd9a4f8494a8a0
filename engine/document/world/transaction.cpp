#include "world/transaction.h"

#include "core/language.h"
#include "world/inheritance.h"
#include "world/references.h"

#include <algorithm>

namespace populace {
namespace {

ValidationError validateEdit(const World& world, const Edit& edit, const Catalogue& catalogue) {
    const bool settings = edit.handle.kind == Kind::Settings;
    if (!edit.record) {
        return settings ? ValidationError(say("the world's own settings cannot be removed"))
                        : std::nullopt;
    }
    ValidationError fault =
        validateRecord(infoOf(edit.handle.kind).schema, *edit.record, catalogue);
    return fault || settings ? fault : validateId(world, edit.handle, edit.record->text(idKey));
}

ValidationError checkReferencesFrom(const World& world, Handle handle, const Catalogue& catalogue) {
    ValidationError fault;
    if (const Record* record = world.find(handle)) {
        forEachText(infoOf(handle.kind).schema, *record, catalogue,
                    [&](const Property& property, const std::string& id) {
                        if (!fault && !property.refersTo.empty() && !property.openEnded &&
                            !resolves(world, property, id)) {
                            fault = danglingReferenceMessage(world, property, id);
                        }
                    });
        if (!fault && handle.kind == Kind::Species) {
            fault = validateInheritance(world, record->text(idKey));
        }
    }
    return fault;
}

/// Only removing one of these kinds can break a reference from an entity that was not edited.
bool losesTarget(const World& world, const Edit& before) {
    const Kind kind = before.handle.kind;
    const bool isTarget = isAsset(kind) || kind == Kind::Species || kind == Kind::Mind ||
                          kind == Kind::Sink || kind == Kind::Activity;
    return before.record && isTarget && world.find(kind, before.record->text(idKey)) == nullptr;
}

ValidationError checkReferencesAfter(const World& world, const Transaction& inverse,
                                     const Catalogue& catalogue) {
    std::vector<Handle> suspects;
    if (std::ranges::any_of(inverse.edits,
                            [&](const Edit& edit) { return losesTarget(world, edit); })) {
        suspects.emplace_back();
        for (const Kind kind : collections) {
            for (const auto& [handle, record] : world.all(kind)) {
                suspects.push_back(handle);
            }
        }
    } else {
        std::ranges::transform(inverse.edits, std::back_inserter(suspects), &Edit::handle);
    }
    for (const Handle handle : suspects) {
        if (ValidationError fault = checkReferencesFrom(world, handle, catalogue)) {
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace

Result<Transaction> apply(World& world, const Transaction& transaction,
                          const Catalogue& catalogue) {
    Transaction inverse{transaction.name};
    ValidationError fault;
    for (const Edit& edit : transaction.edits) {
        fault = validateEdit(world, edit, catalogue);
        if (fault) {
            break;
        }
        inverse.edits.push_back({edit.handle, world.exchange(edit.handle, edit.record)});
    }
    std::ranges::reverse(inverse.edits);
    if (!fault) {
        fault = checkReferencesAfter(world, inverse, catalogue);
    }
    if (fault) {
        applyUnchecked(world, inverse);
        return error(*fault);
    }
    return inverse;
}

Transaction applyUnchecked(World& world, const Transaction& transaction) {
    Transaction inverse{transaction.name};
    for (const Edit& edit : transaction.edits) {
        inverse.edits.push_back({edit.handle, world.exchange(edit.handle, edit.record)});
    }
    std::ranges::reverse(inverse.edits);
    return inverse;
}

} // namespace populace
