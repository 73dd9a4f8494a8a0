#include "sim/minds/names.h"

#include "core/language.h"
#include "sim/minds/things.h"
#include "world/lineage.h"

namespace populace {
namespace {

using Sort = Referent::Sort;

/// Up to this many are quicker to go through than the grid is.
constexpr std::size_t fewMembers = 24;

constexpr std::array<std::pair<std::string_view, Sort>, 6> ownWords{{{"avatars", Sort::Avatars},
                                                                     {"anyone", Sort::Anyone},
                                                                     {"focus", Sort::Focus},
                                                                     {"caller", Sort::Caller},
                                                                     {"home", Sort::Home},
                                                                     {"self", Sort::Self}}};

Referent speciesNamed(const std::string& id, const State& state, const World& world) {
    Referent kin{Sort::Species, id};
    const std::vector<std::string> heirs = descendantsOf(world, id);
    for (const std::string& species : state.species) {
        kin.kinds.push_back(species == id || std::ranges::count(heirs, species) > 0);
    }
    for (Inhabitant agent = 0; agent < state.agents && !kin.many; ++agent) {
        const std::int32_t species = state.identities[agent].species;
        if (species != noSpecies && kin.kinds[static_cast<std::size_t>(species)]) {
            kin.members.push_back(agent);
            kin.many = kin.members.size() > fewMembers;
        }
    }
    return kin;
}

Diagnostic unknownId(const std::string& id, const World& world) {
    constexpr std::size_t mostCandidates = 2000;
    std::vector<std::string> ids(ownWords.size());
    std::ranges::transform(ownWords, ids.begin(),
                           [](const auto& own) { return std::string(own.first); });
    for (const Kind kind : {Kind::Species, Kind::Prop, Kind::Agent}) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (ids.size() < mostCandidates) {
                ids.push_back(record->text(idKey));
            }
        }
    }
    const auto meant = likelyMeant(id, ids);
    return warning(say("there is no prop, species or agent {}, so this counts only for a "
                       "visitor of that id",
                       inQuotes(id)) +
                   didYouMean(meant));
}

/// What the sense needs its first name to be, if this is not that.
std::string misfit(Sense sense, const Referent& first) {
    if (first.sort == Sort::None) {
        return {};
    }
    if (sense == Sense::Holding || sense == Sense::Open) {
        const bool item = sense == Sense::Holding;
        return first.shape.use == (item ? PropUse::Item : PropUse::Door)
                   ? ""
                   : say("a prop whose use is '{}'", item ? "item" : "door");
    }
    const bool social =
        sense == Sense::Hears || sense == Sense::LookedAt || sense == Sense::Feeling;
    return social && !first.isInhabitant() ? say("an inhabitant") : "";
}

Result<Topic> topicOf(Sense sense, std::span<const std::string> words, Curriculum& curriculum,
                      const State& state, const Project& project) {
    const SenseName& name = senseNames()[static_cast<std::size_t>(sense)];
    if (words.size() < name.fewest || words.size() > name.most ||
        std::ranges::count(words, "") > 0) {
        return error(name.most == 2 ? say("'{}' takes one name or two in brackets", name.word)
                                    : say("'{}' takes one name in brackets", name.word));
    }
    Topic topic{words.empty() ? "" : words.size() == 1 ? words[0] : words[0] + ", " + words[1]};
    if (sense == Sense::Mode) {
        for (const Mode mode : {Mode::Calm, Mode::Attracted, Mode::Scared}) {
            if (nameOf(mode) == topic.words) {
                topic.number = static_cast<std::uint32_t>(mode);
                return topic;
            }
        }
        return error(say("there is no mode {}; the modes are calm, attracted and scared",
                         inQuotes(topic.words)));
    }
    if (sense == Sense::Signal) {
        std::vector<std::string>& heard = curriculum.heard;
        topic.number =
            static_cast<std::uint32_t>(std::ranges::find(heard, topic.words) - heard.begin());
        if (topic.number == heard.size()) {
            heard.push_back(topic.words);
        }
        return topic;
    }
    Diagnostics remarks;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Result<Referent> found = referentNamed(words[i], state, project);
        append(remarks, found.diagnostics());
        (i == 0 ? topic.first : topic.second) = *found;
    }
    if (const std::string needed = misfit(sense, topic.first); !needed.empty()) {
        return error(
            say("'{}' needs {}, and {} is not one", name.word, needed, inQuotes(words[0])));
    }
    if (words.empty() && sense != Sense::Holding) {
        topic.first.sort = sense == Sense::LookedAt ? Sort::Avatars : Sort::Self;
    }
    return {std::move(topic), std::move(remarks)};
}

} // namespace

Result<Referent> referentNamed(const std::string& id, const State& state, const Project& project) {
    // A world's own ids come first, so that a prop may be called `home`.
    if (const Inhabitant agent = state.find(id); agent < state.agents) {
        return Referent{Sort::Agent, id, agent};
    }
    if (project.world.find(Kind::Species, id) != nullptr) {
        return speciesNamed(id, state, project.world);
    }
    if (const std::int32_t thing = state.minds.thingNamed(id); thing != noThing) {
        return Referent{Sort::Thing, id, static_cast<std::uint32_t>(thing),
                        state.minds.fixture(thing)};
    }
    if (const Record* prop = project.world.find(Kind::Prop, id)) {
        return Referent{Sort::Prop, id, 0,
                        fixtureOf(resolve<Prop>(*prop, state.random[id]), project.assets)};
    }
    for (const auto& [word, sort] : ownWords) {
        if (sameLetters(word, id)) {
            return Referent{sort, id};
        }
    }
    return {Referent{Sort::Visitor, id}, {unknownId(id, project.world)}};
}

std::vector<expr::Symbol> symbolsFor(Curriculum& curriculum, const State& state,
                                     const Project& project) {
    std::vector<expr::Symbol> symbols;
    const auto add = [&](std::string_view word, const expr::Quantity& gives) -> expr::Symbol& {
        return symbols.emplace_back(
            expr::Symbol{std::string(word), gives, static_cast<std::uint32_t>(symbols.size())});
    };
    for (const SenseName& name : senseNames()) {
        expr::Symbol& symbol = add(name.word, name.gives);
        const auto sense = static_cast<Sense>(symbol.slot);
        if (sense >= Sense::Chance) {
            symbol.takes = sense == Sense::Chance ? expr::ratio : expr::duration;
        } else if (name.most > 0) {
            symbol.lookUp = [&,
                             sense](std::span<const std::string> words) -> Result<std::uint32_t> {
                const Result<Topic> topic = topicOf(sense, words, curriculum, state, project);
                if (!topic) {
                    return topic.diagnostics();
                }
                curriculum.topics.push_back(*topic);
                return {static_cast<std::uint32_t>(curriculum.topics.size() - 1),
                        topic.diagnostics()};
            };
        }
    }
    for (const std::string& variable : curriculum.variables) {
        add(variable, expr::anyNumber);
    }
    return symbols;
}

} // namespace populace
