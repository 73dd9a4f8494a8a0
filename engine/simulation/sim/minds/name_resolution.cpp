#include "sim/minds/name_resolution.h"

#include "core/language.h"
#include "props/prop_resolver.h"
#include "sim/minds/interactive_props.h"
#include "world/inheritance.h"
#include "world/original_ids.h"

namespace populace {
namespace {

using Category = MindTarget::Category;

/// Up to this many members, a linear scan is quicker than the grid.
constexpr std::size_t fewMembers = 24;

constexpr std::array<std::pair<std::string_view, Category>, 6> targetKeywords{
    {{"avatars", Category::Avatars},
     {"anyone", Category::Anyone},
     {"focus", Category::Focus},
     {"caller", Category::Caller},
     {"home", Category::Home},
     {"self", Category::Self}}};

MindTarget speciesTarget(const std::string& id, const State& state, const World& world) {
    MindTarget kin{Category::Species, id};
    const std::vector<std::string> descendants = SpeciesTree(world).descendantsOf(id);
    for (const std::string& species : state.species) {
        kin.matchesSpecies.push_back(species == id || std::ranges::count(descendants, species) > 0);
    }
    for (Inhabitant agent = 0; agent < state.agents && !kin.many; ++agent) {
        const std::int32_t species = state.identities[agent].species;
        if (species != noSpecies && kin.matchesSpecies[static_cast<std::size_t>(species)]) {
            kin.members.push_back(agent);
            kin.many = kin.members.size() > fewMembers;
        }
    }
    return kin;
}

Diagnostic unknownId(const std::string& id, const World& world) {
    constexpr std::size_t maxCandidates = 2000;
    std::vector<std::string> ids(targetKeywords.size());
    std::ranges::transform(targetKeywords, ids.begin(),
                           [](const auto& own) { return std::string(own.first); });
    for (const Kind kind : {Kind::Species, Kind::Prop, Kind::Agent}) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (ids.size() < maxCandidates) {
                ids.push_back(record->text(idKey));
            }
        }
    }
    const auto meant = closestMatch(id, ids);
    return warning(say("there is no prop, species or inhabitant {}, so this counts only for a "
                       "visitor of that id",
                       inQuotes(id)) +
                   didYouMean(meant));
}

/// Describes what the sense's first argument must be, or returns nothing if `first` is valid.
std::string requiredArgumentKind(Sense sense, const MindTarget& first) {
    if (first.category == Category::None) {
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

Result<SenseArguments> resolveSenseArguments(Sense sense, std::span<const std::string> words,
                                             CompiledMind& compiledMind, const State& state,
                                             const Project& project) {
    const SenseName& name = senseNames()[static_cast<std::size_t>(sense)];
    if (words.size() < name.minArguments || words.size() > name.maxArguments ||
        std::ranges::count(words, "") > 0) {
        return error(name.maxArguments == 2
                         ? phrase("'{}' takes one name or two in brackets", name.word)
                         : phrase("'{}' takes one name in brackets", name.word));
    }
    SenseArguments arguments{words.empty()       ? ""
                             : words.size() == 1 ? words[0]
                                                 : words[0] + ", " + words[1]};
    if (sense == Sense::Mode) {
        for (const Mode mode : {Mode::Calm, Mode::Attracted, Mode::Scared}) {
            if (nameOf(mode) == arguments.words) {
                arguments.number = static_cast<std::uint32_t>(mode);
                return arguments;
            }
        }
        return error(phrase("there is no mode {}; the modes are calm, attracted and scared",
                            inQuotes(arguments.words)));
    }
    if (sense == Sense::Signal) {
        std::vector<std::string>& heard = compiledMind.heardSignals;
        arguments.number =
            static_cast<std::uint32_t>(std::ranges::find(heard, arguments.words) - heard.begin());
        if (arguments.number == heard.size()) {
            heard.push_back(arguments.words);
        }
        return arguments;
    }
    Diagnostics warnings;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Result<MindTarget> found = resolveTarget(words[i], state, project);
        append(warnings, found.diagnostics());
        (i == 0 ? arguments.first : arguments.second) = *found;
    }
    if (const std::string needed = requiredArgumentKind(sense, arguments.first); !needed.empty()) {
        return error(
            phrase("'{}' needs {}, and {} is not one", name.word, needed, inQuotes(words[0])));
    }
    if (words.empty() && sense != Sense::Holding) {
        arguments.first.category = sense == Sense::LookedAt ? Category::Avatars : Category::Self;
    }
    return {std::move(arguments), std::move(warnings)};
}

} // namespace

Result<MindTarget> resolveTarget(const std::string& id, const State& state,
                                 const Project& project) {
    // A world's own ids come first, so that a prop may be called `home`.
    if (const Inhabitant agent = state.find(id); agent < state.agents) {
        return MindTarget{Category::Agent, id, agent};
    }
    if (project.world.find(Kind::Species, id) != nullptr) {
        return speciesTarget(id, state, project.world);
    }
    if (const std::int32_t thing = state.minds.findProp(id); thing != noProp) {
        return MindTarget{Category::Thing, id, static_cast<std::uint32_t>(thing),
                          state.minds.prop(thing)};
    }
    if (const Record* prop = project.world.find(Kind::Prop, id)) {
        return MindTarget{
            Category::Prop, id, 0,
            interactivePropOf(PropResolver(project.world, project.assets, state.random)(*prop),
                              project.assets)};
    }
    for (const auto& [word, sort] : targetKeywords) {
        if (equalsIgnoringCase(word, id)) {
            return MindTarget{sort, id};
        }
    }
    return {MindTarget{Category::Visitor, id}, {unknownId(id, project.world)}};
}

std::vector<expr::Symbol> mindSymbols(CompiledMind& compiledMind, const State& state,
                                      const Project& project) {
    std::vector<expr::Symbol> symbols;
    const auto add = [&](std::string_view word, const expr::Quantity& gives) -> expr::Symbol& {
        return symbols.emplace_back(
            expr::Symbol{std::string(word), gives, static_cast<std::uint32_t>(symbols.size())});
    };
    for (const SenseName& name : senseNames()) {
        expr::Symbol& symbol = add(name.word, name.result);
        const auto sense = static_cast<Sense>(symbol.slot);
        if (sense >= Sense::Chance) {
            symbol.argument = sense == Sense::Chance ? expr::ratio : expr::duration;
        } else if (name.maxArguments > 0) {
            symbol.lookUp = [&,
                             sense](std::span<const std::string> words) -> Result<std::uint32_t> {
                const Result<SenseArguments> arguments =
                    resolveSenseArguments(sense, words, compiledMind, state, project);
                if (!arguments) {
                    return arguments.diagnostics();
                }
                compiledMind.senseArguments.push_back(*arguments);
                return {static_cast<std::uint32_t>(compiledMind.senseArguments.size() - 1),
                        arguments.diagnostics()};
            };
        }
    }
    for (const std::string& variable : compiledMind.variables) {
        add(variable, expr::anyNumber);
    }
    return symbols;
}

} // namespace populace
