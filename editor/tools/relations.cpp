#include "tools/relations.h"

#include "schema/describe.h"
#include "world/operations.h"

namespace populace {
namespace {

const std::string& feelingsKey() {
    return keyOf<&Traits::feelings, Species>();
}

List feelingsOf(const Record& species) {
    const Value* list = species.find(feelingsKey());
    return list != nullptr ? std::get<List>(*list) : List();
}

std::string targetOf(const Value& feeling) {
    const std::string& toward = std::get<Record>(feeling).text(keyOf<&Feeling::toward>());
    return sameLetters(toward, everyAvatar) ? everyAvatar : toward;
}

float middleOf(const Value& feeling) {
    const auto* range = std::get<Record>(feeling).find(keyOf<&Feeling::value>())->as<Range>();
    return range != nullptr ? static_cast<float>(range->min + range->max) / 2
                            : resolve<Feeling>(std::get<Record>(feeling)).value;
}

} // namespace

std::string Relation::sentence() const {
    constexpr std::array verbs{" hate ", " dislike ", " ignore ", " like ", " love "};
    std::string text = from + verbs.at(static_cast<std::size_t>(bandOf(value))) + toward;
    if (text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::vector<Relation> relationsOf(const World& world) {
    std::vector<Relation> relations;
    for (const auto& [handle, species] : world.all(Kind::Species)) {
        std::map<std::string, float> values;
        for (const Value& feeling : feelingsOf(*species)) {
            values[targetOf(feeling)] = middleOf(feeling);
        }
        for (const auto& [toward, value] : values) {
            if (toward == everyAvatar || world.find(Kind::Species, toward) != nullptr) {
                relations.push_back({species->text(idKey), toward, value});
            }
        }
    }
    return relations;
}

std::map<std::string, std::size_t> headCounts(const Document& document) {
    // The state numbers species in the order of their ids.
    std::map<std::string, std::size_t> counts;
    for (const auto& [handle, species] : document.world().all(Kind::Species)) {
        counts[species->text(idKey)] = 0;
    }
    const std::vector<Identity>& identities = document.layout().state.identities;
    for (std::int32_t number = 0; auto& [id, count] : counts) {
        count =
            static_cast<std::size_t>(std::ranges::count(identities, number++, &Identity::species));
    }
    return counts;
}

Transaction relate(const World& world, const std::string& from, const std::string& toward,
                   const std::optional<Value>& feeling) {
    const Handle handle = world.handleOf(from).value();
    Record species = *world.find(handle);
    List feelings = feelingsOf(species);
    const auto isOld = [&](const Value& one) { return targetOf(one) == toward; };
    if (!feeling) {
        std::erase_if(feelings, isOld);
    } else if (std::ranges::none_of(feelings, isOld)) {
        feelings.emplace_back(
            Record{{{keyOf<&Feeling::toward>(), toward}, {keyOf<&Feeling::value>(), *feeling}}});
    }
    for (Value& one : feelings) {
        if (isOld(one)) {
            std::get<Record>(one).set(keyOf<&Feeling::value>(), feeling.value());
        }
    }
    if (feelings.empty()) {
        species.erase(feelingsKey());
    } else {
        species.set(feelingsKey(), feelings);
    }
    return {"Change how " + from + " feel", {edited(handle, std::move(species))}};
}

} // namespace populace
