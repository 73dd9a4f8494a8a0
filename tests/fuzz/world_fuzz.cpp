#include "core/encoding.h"
#include "harness.h"
#include "scenario/scenario.h"
#include "sim/simulation.h"
#include "small_worlds.h"
#include "storage/schema_file.h"
#include "storage/value_structure.h"
#include "storage/world_text.h"
#include "storage/yaml_prescan.h"

#include <set>

namespace populace::fuzz::world_target {
namespace {

std::multiset<std::string> commentsIn(const std::string& bytes) {
    std::multiset<std::string> texts;
    for (const auto scan = prescanYaml(*decodeText(bytes));
         const Comment& comment : scan->comments) {
        texts.insert(comment.text);
    }
    texts.erase(""); // Blank lines may be merged.
    return texts;
}

bool haveSameValues(const World& a, const World& b) {
    const auto recordOf = [](const auto& entity) -> const Record& { return *entity.second; };
    return readsAlike(a.settings(), b.settings()) &&
           std::ranges::all_of(collections, [&](Kind kind) {
               return std::ranges::equal(a.all(kind), b.all(kind), readsAlike, recordOf, recordOf);
           });
}

/// What loads must save, with all its values and comments, and then load and save as the same bytes
/// again.
void checkSaving(const std::string& typed, const World& world, const Catalogue& catalogue) {
    const std::string saved = worldText(world, catalogue);
    const auto again = parseWorld(saved, catalogue);
    require(static_cast<bool>(again), saved + toText(again.diagnostics()));
    require(haveSameValues(again->world, world), saved);
    require(worldText(again->world, catalogue) == saved, saved);
    require(commentsIn(saved) == commentsIn(typed), saved);
}

} // namespace

POPULACE_FUZZ_TARGET(bytes) {
    static const Plugins plugins = pluginsOf("behaviour");
    const std::string text(bytes);
    if (const auto project = parseWorld(text, plugins.catalogue())) {
        checkSaving(text, project->world, plugins.catalogue());
        // The texts of minds and forces are parsed only when a run begins.
        if (auto state = isSmall(project->world) ? instantiate(*project, plugins) : Diagnostics()) {
            Simulation(*std::move(state), 1).step();
        }
    } else if (const auto scenario = parseSchemaFile(text, ScenarioText::schema())) {
        for (const std::string& sentence : resolve<ScenarioText>(scenario->record).expect) {
            const auto expectation = parseExpectation(sentence, {});
            require(expectation || hasErrors(expectation.diagnostics()), sentence);
        }
    }
}

} // namespace populace::fuzz::world_target
