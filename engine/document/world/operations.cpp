#include "world/operations.h"

#include "core/language.h"
#include "schema/describe.h"
#include "world/members.h"
#include "world/original_ids.h"
#include "world/references.h"
#include "world/update_references.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace populace {
namespace {

/// The population with these members erased, or null if none is left.
SharedRecord withoutMembers(Record population, std::span<const std::uint32_t> numbers) {
    Population outline = resolveWithoutTweaks(population);
    std::set<std::uint32_t> erased(outline.erased.begin(), outline.erased.end());
    erased.insert(numbers.begin(), numbers.end());
    outline.erased.assign(erased.begin(), erased.end());
    if (remainingMemberCount(outline) == 0) {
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

constexpr std::string_view endingLetters = "23456789bcdfghjkmnpqrstvwxz";
constexpr std::size_t endingLength = 6;

} // namespace

std::optional<MadeId> splitMadeId(std::string_view id) {
    const std::size_t last = id.rfind('-');
    if (last == std::string_view::npos || last == 0 || id.size() != last + 1 + endingLength ||
        id.find_first_not_of(endingLetters, last + 1) != std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t first = id.rfind('-', last - 1);
    MadeId made{id.substr(0, first)};
    const auto [end, fault] = std::from_chars(&id[first + 1], &id[last], made.number);
    return first != std::string_view::npos && fault == std::errc() && end == &id[last]
               ? std::optional(made)
               : std::nullopt;
}

std::string IdMaker::next(Kind kind, const std::string& stem) {
    std::string word(splitMadeId(stem).value_or(MadeId{stem}).stem);
    std::ranges::replace(word, ' ', '-');
    const auto [last, isNew] = lastNumbers_.try_emplace(word);
    for (auto entity = world_.all(kind).begin(); isNew && entity != world_.all(kind).end();
         ++entity) {
        if (const auto made = splitMadeId(entity->second->text(idKey));
            made && made->stem == word) {
            last->second = std::max(last->second, made->number);
        }
    }
    const std::string numbered = word + '-' + std::to_string(++last->second) + '-';
    for (std::uint64_t attempt = 0;; ++attempt) {
        std::string id = numbered;
        for (std::uint64_t place = 0; place < endingLength; ++place) {
            id += endingLetters[random_[numbered][attempt][place].bits() % endingLetters.size()];
        }
        if (!world_.handleOf(id)) {
            return id;
        }
    }
}

Edit makeEdit(Handle handle, Record record) {
    return {handle, std::make_shared<const Record>(std::move(record))};
}

Transaction addEntity(const World& world, Kind kind, Record record) {
    std::string name = say("Add {}", record.text(idKey));
    return {std::move(name), {makeEdit(world.unusedHandle(kind), std::move(record))}};
}

Transaction addAsset(const World& world, Kind kind, AssetEntry entry) {
    const Handle handle = world.unusedHandle(kind);
    const std::string stem = entry.id;
    for (int copy = 2; validateId(world, handle, entry.id); ++copy) {
        entry.id = stem + '-' + std::to_string(copy);
    }
    Record record = capture(entry);
    std::erase_if(record.fields,
                  [](const Field& field) { return field.value == Value(std::string()); });
    return {say("Import {}", entry.source), {makeEdit(handle, std::move(record))}};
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
        if (!transaction.edits
                 .emplace_back(Edit{handle, withoutMembers(*world.find(handle), numbers)})
                 .record) {
            emptied.push_back(id);
        }
    }
    transaction.name = renaming.size() == 1
                           ? say("Delete {}", renaming.begin()->first)
                           : sayCount("Delete {} object", "Delete {} objects", renaming.size());
    for (const std::string& id : emptied) {
        renaming[id] = "";
    }
    updateReferences(world, renaming, catalogue, transaction);
    return transaction;
}

Transaction setValue(const World& world, Handle handle, const PropertyPath& path,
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
    const bool renames = newId != oldId && !newId.empty();
    if (renames && newId == originalIdOf(before)) {
        after.erase(originalIdKey);
    } else if (renames && findProperty(infoOf(handle.kind).schema, originalIdKey) != nullptr) {
        after.set(originalIdKey, originalIdOf(before));
    }
    Transaction transaction{oldId.empty() ? say("Change the world") : say("Change {}", oldId),
                            {makeEdit(handle, std::move(after))}};
    if (renames) {
        transaction.name = say("Rename {}", oldId);
        updateReferences(world, {{oldId, newId}}, catalogue, transaction);
    }
    return transaction;
}

} // namespace populace
