#include "operations/relations.h"

#include "core/language.h"
#include "schema/describe.h"
#include "sim/state.h"
#include "world/inheritance.h"
#include "world/members.h"
#include "world/references.h"

namespace populace {
namespace {

const std::string& feelingsKey() {
    return keyOf<&Traits::feelings, Species>();
}

std::string targetOf(const Value& feeling) {
    const std::string& toward = std::get<Record>(feeling).text(keyOf<&Feeling::toward>());
    return equalsIgnoringCase(toward, everyAvatar) ? everyAvatar : toward;
}

std::span<const Value> itemsOf(const Value* feelings) {
    return feelings != nullptr ? std::span(std::get<List>(*feelings)) : std::span<const Value>();
}

const Record* lastToward(const Value* feelings, const std::string& toward) {
    const Record* last = nullptr;
    for (const Value& feeling : itemsOf(feelings)) {
        last = targetOf(feeling) == toward ? feeling.as<Record>() : last;
    }
    return last;
}

/// The entity and property that store a node's position.
std::pair<Selection, PropertyPath> nodePositionPath(const World& world, const std::string& node) {
    if (node == everyAvatar) {
        return {{}, {keyOf<&Settings::avatars>(), keyOf<&Avatars::node>()}};
    }
    return {{world.handleOf(node).value()}, {keyOf<&Species::node>()}};
}

} // namespace

std::string Relation::sentence() const {
    std::string text = clauseOf(from, bandOf(value), single, toward);
    if (text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string clauseOf(const std::string& who, FeelingBand band, bool single,
                     const std::string& toward) {
    return say("{} {} {}", who, verbOf(band, single), toward);
}

std::string verbOf(FeelingBand band, bool single) {
    const std::array ofOne{say("hates"), say("dislikes"), say("ignores"), say("likes"),
                           say("loves")};
    const std::array ofMany{say("hate"), say("dislike"), say("ignore"), say("like"), say("love")};
    return (single ? ofOne : ofMany).at(static_cast<std::size_t>(band));
}

Colour colourOf(FeelingBand band) {
    constexpr std::array colours{0x5b4bb0U, 0x3f78b5U, 0x77736eU, 0xb8690fU, 0xd03456U};
    return rgb(colours.at(static_cast<std::size_t>(band)));
}

std::vector<Relation> relationsIn(const Value* feelings, const std::string& from, bool single) {
    std::vector<Relation> relations;
    for (const Value& feeling : itemsOf(feelings)) {
        std::erase_if(relations,
                      [&](const Relation& old) { return old.toward == targetOf(feeling); });
        relations.push_back(
            {from, targetOf(feeling), strengthOf(std::get<Record>(feeling)), single});
    }
    return relations;
}

std::vector<Relation> relationsOf(const World& world, std::size_t maxIndividuals) {
    std::vector<Relation> relations;
    for (const auto& [handle, species] : world.all(Kind::Species)) {
        const std::string& id = species->text(idKey);
        std::vector<Relation> all = relationsIn(species->find(feelingsKey()), id, false);
        for (Relation relation :
             relationsIn(inheritedValues(world, id).find(feelingsKey()), id, false)) {
            relation.inherited = true;
            if (std::ranges::count(all, relation.toward, &Relation::toward) == 0) {
                all.push_back(relation);
            }
        }
        std::ranges::move(all, std::back_inserter(relations));
    }
    const auto addOwn = [&](const Record& record, const auto& id) {
        if (const Value* feelings = record.find(feelingsKey());
            feelings != nullptr && maxIndividuals > 0) {
            --maxIndividuals;
            std::ranges::move(relationsIn(feelings, id(), true), std::back_inserter(relations));
        }
    };
    for (const auto& agent : world.all(Kind::Agent)) {
        addOwn(*agent.second, [&] { return agent.second->text(idKey); });
    }
    for (const auto& population : world.all(Kind::Population)) {
        for (const auto& tweak : tweaksOf(*population.second)) {
            addOwn(*tweak.second,
                   [&] { return memberId(population.second->text(idKey), tweak.first); });
        }
    }
    return relations;
}

std::map<std::string, std::size_t> headCounts(const Document& document) {
    const State& state = document.layout().state();
    std::map<std::string, std::size_t> counts;
    for (const std::string& id : state.species) {
        counts[id] = 0;
    }
    for (Inhabitant one = 0; one < state.size(); ++one) {
        if (const std::int32_t species = state.identities[one].species;
            species != noSpecies && state.isPresent(one)) {
            ++counts[state.species[static_cast<std::size_t>(species)]];
        }
    }
    return counts;
}

std::vector<std::string> targetsOf(std::span<const EditTarget> editTargets) {
    const PropertyPath path{feelingsKey()};
    std::vector<std::string> targets;
    for (const EditTarget& editTarget : editTargets) {
        for (const Value* feelings : {editTarget.inherited(path), editTarget.own(path)}) {
            for (const Value& feeling : itemsOf(feelings)) {
                if (std::ranges::count(targets, targetOf(feeling)) == 0) {
                    targets.push_back(targetOf(feeling));
                }
            }
        }
    }
    return targets;
}

FeelingRecords feelingOf(const EditTarget& editTarget, const std::string& toward) {
    const PropertyPath path{feelingsKey()};
    return {lastToward(editTarget.own(path), toward),
            lastToward(editTarget.inherited(path), toward)};
}

void setFeeling(EditTarget& editTarget, const std::string& toward,
                const std::optional<Record>& feeling) {
    const Record* replaced = feelingOf(editTarget, toward).own;
    List feelings;
    for (const Value& one : itemsOf(editTarget.own({feelingsKey()}))) {
        if (targetOf(one) != toward) {
            feelings.push_back(one);
        } else if (feeling && one.as<Record>() == replaced) {
            feelings.emplace_back(*feeling);
        }
    }
    if (feeling && replaced == nullptr) {
        feelings.emplace_back(*feeling);
    }
    editTarget.set({feelingsKey()},
                   feelings.empty() ? std::nullopt : std::optional<Value>(feelings));
}

float strengthOf(const Record& feeling) {
    const auto* range = feeling.find(keyOf<&Feeling::value>())->as<Range>();
    return range != nullptr ? static_cast<float>(range->min + range->max) / 2
                            : resolve<Feeling>(feeling).value;
}

Transaction setFeelingTransaction(const World& world, const std::string& from,
                                  const std::string& toward, const std::optional<Value>& feeling) {
    EditTarget editTarget = editTargetOf(world, selectionOf(world, from).value());
    const Record* held = feelingOf(editTarget, toward).effective();
    Record record = held != nullptr ? *held : Record{{{keyOf<&Feeling::toward>(), toward}}};
    record.set(keyOf<&Feeling::value>(), feeling.value_or(0.0));
    setFeeling(editTarget, toward, feeling ? std::optional(record) : std::nullopt);
    return transactionFor(world, {&editTarget, 1}, say("Change the feelings of {}", from));
}

NodePositions nodePositionsOf(const World& world) {
    NodePositions places;
    const auto add = [&](const std::string& node) {
        const auto [owner, path] = nodePositionPath(world, node);
        if (const Value* place = valueAt(*world.find(owner.handle), path)) {
            places[node] = std::get<glm::dvec2>(*place);
        }
    };
    add(everyAvatar);
    for (const auto& [handle, species] : world.all(Kind::Species)) {
        add(species->text(idKey));
    }
    return places;
}

Transaction placeNodes(const World& world, const NodePositions& places, std::string name) {
    EditTargets editTargets;
    for (const auto& [node, place] : places) {
        if (node == everyAvatar || world.find(Kind::Species, node) != nullptr) {
            const auto [owner, path] = nodePositionPath(world, node);
            editTargets.emplace_back(editTargetOf(world, owner))
                .set(path, glm::round(glm::dvec2(place)) + 0.0);
        }
    }
    return transactionFor(world, editTargets, std::move(name));
}

} // namespace populace
