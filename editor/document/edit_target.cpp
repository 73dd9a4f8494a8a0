#include "document/edit_target.h"

#include "schema/describe.h"
#include "world/inheritance.h"
#include "world/members.h"
#include "world/operations.h"

namespace populace {
namespace {

Record emptyTweak(std::uint32_t member) {
    return {{{keyOf<&Tweak::member>(), static_cast<double>(member)}}};
}

/// A changed tweak keeps its position in the file, and an empty one is removed.
Record withTweaks(Record population, std::map<std::uint32_t, SharedRecord> changed) {
    const std::string& key = keyOf<&Population::tweaks>();
    List tweaks;
    if (Value* list = population.find(key)) {
        tweaks = std::get<List>(std::move(*list));
    }
    for (Value& tweak : tweaks) {
        const double number =
            std::get<double>(*std::get<Record>(tweak).find(keyOf<&Tweak::member>()));
        if (const auto found = changed.extract(static_cast<std::uint32_t>(number))) {
            tweak = *found.mapped();
        }
    }
    for (const auto& [number, tweak] : changed) {
        tweaks.emplace_back(*tweak);
    }
    std::erase_if(tweaks,
                  [](const Value& tweak) { return std::get<Record>(tweak).fields.size() == 1; });
    if (tweaks.empty()) {
        population.erase(key);
    } else {
        population.set(key, std::move(tweaks));
    }
    return population;
}

std::array<bool, 3> differences(const Value* a, const Value* b) {
    if (a == b) {
        return {};
    }
    if (a != nullptr && b != nullptr && a->index() == b->index()) {
        if (const auto* point = a->as<glm::dvec3>()) {
            const glm::bvec3 unlike = glm::notEqual(*point, *b->as<glm::dvec3>());
            return {unlike.x, unlike.y, unlike.z};
        }
        if (const auto* pair = a->as<glm::dvec2>()) {
            const glm::bvec2 unlike = glm::notEqual(*pair, *b->as<glm::dvec2>());
            return {unlike.x, unlike.y, false};
        }
        if (*a == *b) {
            return {};
        }
    }
    return {true, true, true};
}

} // namespace

const Schema& EditTarget::schema() const {
    return selection_.member == 0 ? infoOf(selection_.handle.kind).schema : Tweak::schema();
}

const Value* EditTarget::inherited(const PropertyPath& path) const {
    const Value* value = inheritedValues_ ? valueAt(*inheritedValues_, path) : nullptr;
    if (value == nullptr) {
        return nullptr;
    }
    const auto& top = std::get<std::string>(path.front());
    const Property* property = findProperty(schema(), top);
    if (property == nullptr) {
        return value; // A population can replace only a few of its species' traits.
    }
    if (property->accumulates && path.size() > 1) {
        return nullptr;
    }
    // A list of its own takes the place of the whole inherited one.
    for (auto step = path.begin() + 1; step != path.end(); ++step) {
        if (std::holds_alternative<std::size_t>(*step) && own({path.begin(), step}) != nullptr) {
            return nullptr;
        }
    }
    const Value* ownKind = property->type == Type::Extension ? own({top, kindKey}) : nullptr;
    return ownKind == nullptr || *ownKind == *valueAt(*inheritedValues_, PropertyPath{top, kindKey})
               ? value
               : nullptr;
}

const Value* EditTarget::effective(const Property& property, const PropertyPath& path) const {
    const Value* value = own(path);
    value = value != nullptr || property.accumulates ? value : inherited(path);
    return value != nullptr || !property.defaultValue ? value : &*property.defaultValue;
}

/// Copies an inherited list or role into the target's own record, so that a part of it can be
/// changed.
void EditTarget::copyInherited(Record& record, const PropertyPath& path) const {
    const Property* top = findProperty(schema(), std::get<std::string>(path.front()));
    for (auto step = path.begin() + 1; top != nullptr && step != path.end(); ++step) {
        const PropertyPath above(path.begin(), step);
        const PropertyPath adopted =
            std::holds_alternative<std::size_t>(*step) ? above : above / kindKey;
        const bool applies = adopted == above ? !top->accumulates
                                              : top->type == Type::Extension && above.size() == 1;
        if (applies && own(adopted) == nullptr && inherited(adopted) != nullptr) {
            setAt(record, adopted, *inherited(adopted));
        }
    }
}

/// Removing the last item of a list must not bring back the inherited ones.
void EditTarget::keepEmptyList(Record& record, const PropertyPath& item) const {
    const PropertyPath list(item.begin(), item.end() - 1);
    if (std::holds_alternative<std::size_t>(item.back()) && valueAt(record, list) == nullptr &&
        inherited(list) != nullptr &&
        !findProperty(schema(), std::get<std::string>(item.front()))->accumulates) {
        setAt(record, list, List());
    }
}

void EditTarget::set(const PropertyPath& path, const std::optional<Value>& value) {
    Record record = *own_;
    if (value || std::holds_alternative<std::size_t>(path.back())) {
        copyInherited(record, path);
    }
    if (value) {
        setAt(record, path, *value);
    } else {
        eraseAt(record, path);
        keepEmptyList(record, path);
    }
    own_ = std::make_shared<const Record>(std::move(record));
}

EditTargets editTargetsOf(const World& world, std::span<const Selection> selections) {
    std::map<std::string, SharedRecord> inheritedBySpecies{{"", nullptr}};
    std::map<Handle, Tweaks> tweaks;
    EditTargets editTargets;
    editTargets.reserve(selections.size());
    for (Selection selection : selections) {
        if (selection.isNewcomer()) {
            selection = {world.handleOf(speciesOf(world, selection)).value_or(selection.handle)};
        }
        SharedRecord own = world.all(selection.handle.kind).at(selection.handle);
        const std::string species =
            selection.isInhabitant() || selection.handle.kind == Kind::Population
                ? speciesOf(world, selection)
                : own->text(keyOf<&Species::extends>());
        if (!inheritedBySpecies.contains(species)) {
            inheritedBySpecies[species] =
                std::make_shared<const Record>(inheritedValues(world, species));
        }
        if (selection.member != 0) {
            if (!tweaks.contains(selection.handle)) {
                tweaks[selection.handle] = tweaksOf(*own);
            }
            const auto [tweak, end] = tweaks[selection.handle].equal_range(selection.member);
            own = tweak != end ? SharedRecord(own, tweak->second)
                               : std::make_shared<const Record>(emptyTweak(selection.member));
        }
        editTargets.emplace_back(selection, std::move(own), inheritedBySpecies[species]);
    }
    return editTargets;
}

EditTarget editTargetOf(const World& world, const Selection& selection) {
    return editTargetsOf(world, {&selection, 1}).front();
}

Transaction transactionFor(const World& world, std::span<const EditTarget> editTargets,
                           std::string name) {
    std::map<Handle, SharedRecord> records;
    std::map<Handle, std::map<std::uint32_t, SharedRecord>> tweaks;
    for (const EditTarget& editTarget : editTargets) {
        if (const auto [handle, member] = editTarget.selection(); world.find(handle) != nullptr) {
            (member == 0 ? records[handle] : tweaks[handle][member]) = editTarget.record();
        }
    }
    for (const auto& [handle, changed] : tweaks) {
        SharedRecord& population = records[handle];
        population = std::make_shared<const Record>(
            withTweaks(population ? *population : *world.find(handle), changed));
    }
    Transaction transaction{std::move(name)};
    for (const auto& [handle, record] : records) {
        transaction.edits.push_back({handle, record});
    }
    return transaction;
}

Transaction setValue(const World& world, std::span<const Selection> selections,
                     const PropertyPath& path, const std::optional<Value>& value,
                     const std::string& verb) {
    EditTargets editTargets = editTargetsOf(world, selections);
    for (EditTarget& editTarget : editTargets) {
        editTarget.set(path, value);
    }
    std::string name = verb;
    if (const std::size_t gap = name.rfind("{}"); gap != std::string::npos) {
        name.replace(gap, 2, nameOf(world, selections));
    }
    return transactionFor(world, editTargets, std::move(name));
}

CommonValue commonValueOf(std::span<const EditTarget> editTargets, const Property& property,
                          const PropertyPath& path) {
    const Value* last = editTargets.back().effective(property, path);
    CommonValue common{last != nullptr ? std::optional(*last) : std::nullopt};
    for (const EditTarget& editTarget : editTargets) {
        const bool own = editTarget.own(path) != nullptr;
        common.own = common.own || own;
        common.inherited = common.inherited || (!own && editTarget.inherited(path) != nullptr);
        std::ranges::transform(common.differs,
                               differences(last, editTarget.effective(property, path)),
                               common.differs.begin(), std::logical_or());
    }
    return common;
}

} // namespace populace
