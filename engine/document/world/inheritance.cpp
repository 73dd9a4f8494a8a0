#include "world/inheritance.h"

#include "core/language.h"
#include "schema/describe.h"
#include "schema/property_path.h"
#include "world/entities.h"
#include "world/original_ids.h"

#include <fmt/format.h>

#include <ranges>

namespace populace {
namespace {

constexpr std::size_t maxInheritanceDepth = 200;

const std::string& parentOf(const Record& species) {
    return species.text(keyOf<&Species::extends>());
}

/// What `overlay` does to a struct, done to a record.
void overlayRecord(Record& base, const Record& own, const Schema* schema) {
    for (const Field& field : own.fields) {
        const Property* property = schema != nullptr ? findProperty(*schema, field.key) : nullptr;
        Value* under = property != nullptr ? base.find(field.key) : nullptr;
        const auto* group = field.value.as<Record>();
        if (under != nullptr && property->accumulates) {
            std::ranges::copy(std::get<List>(field.value),
                              std::back_inserter(std::get<List>(*under)));
        } else if (under != nullptr && group != nullptr &&
                   (property->type == Type::Group ||
                    group->text(kindKey) == std::get<Record>(*under).text(kindKey))) {
            overlayRecord(std::get<Record>(*under), *group, property->members);
        } else {
            base.set(field.key, field.value);
        }
    }
}

} // namespace

std::vector<const Record*> inheritanceChain(const World& world, const std::string& species) {
    std::vector<const Record*> chain;
    for (const Record* next = world.find(Kind::Species, species);
         next != nullptr && chain.size() <= maxInheritanceDepth &&
         std::ranges::count(chain, next) == 0;
         next = world.find(Kind::Species, parentOf(*next))) {
        chain.push_back(next);
    }
    return chain;
}

ValidationError validateInheritance(const World& world, const std::string& species) {
    const std::vector<const Record*> chain = inheritanceChain(world, species);
    if (chain.size() > maxInheritanceDepth) {
        return say("{} has more than the limit of {} levels of species inheritance",
                   inQuotes(species), maxInheritanceDepth);
    }
    if (chain.empty() || parentOf(*chain.back()) != species) {
        return std::nullopt;
    }
    std::vector<std::string> ring(chain.size());
    std::ranges::transform(chain, ring.begin(), [](const Record* one) {
        return say("{} extends {}", inQuotes(one->text(idKey)), inQuotes(parentOf(*one)));
    });
    return say("{}, and no species may extend itself", joinList(ring, marked("{}, {}")));
}

SpeciesTree::SpeciesTree(const World& world) {
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        children_[parentOf(*record)].push_back(record->text(idKey));
    }
}

std::vector<std::string> SpeciesTree::descendantsOf(const std::string& species) const {
    std::vector<std::string> family{species};
    for (std::size_t parent = 0; parent < family.size(); ++parent) {
        if (const auto found = children_.find(family[parent]); found != children_.end()) {
            std::ranges::remove_copy(found->second, std::back_inserter(family), species);
        }
    }
    family.erase(family.begin());
    return family;
}

Record inheritedValues(const World& world, const std::string& species) {
    const std::vector<const Record*> chain = inheritanceChain(world, species);
    Record inherited;
    for (const Record* ancestor : chain | std::views::reverse) {
        if (namesOneCharacter(*ancestor)) {
            eraseAt(inherited,
                    PropertyPath{keyOf<&Traits::looks, Species>(), keyOf<&Looks::characters>()});
        }
        overlayRecord(inherited, *ancestor, &Species::schema());
    }
    for (const std::string& own :
         {idKey, originalIdKey, keyOf<&Species::extends>(), keyOf<&Species::node>()}) {
        inherited.erase(own);
    }
    return inherited;
}

} // namespace populace
