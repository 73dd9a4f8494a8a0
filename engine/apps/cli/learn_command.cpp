#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "core/encoding.h"
#include "core/file_lock.h"
#include "core/interruption.h"
#include "core/language.h"
#include "sdk/animat.h"
#include "storage/project_files.h"
#include "world/motor_owner.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace populace::cli {
namespace {

Result<std::vector<MotorOwner>> learnersIn(const World& world, std::span<const std::string> ids) {
    std::vector<MotorOwner> owners;
    for (const std::string& id : ids) {
        const auto handle = world.handleOf(id);
        const auto owner = handle ? motorOwnerOf(world, *handle) : std::nullopt;
        if (!owner) {
            return error(
                say("no species or inhabitant called {} has a motor system", inQuotes(id)));
        }
        owners.push_back(*owner);
    }
    for (const Kind kind : {Kind::Species, Kind::Agent}) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (const auto owner = motorOwnerOf(world, handle);
                ids.empty() && owner && owner->handle == handle) {
                owners.push_back(*owner);
            }
        }
    }
    if (owners.empty()) {
        return error(say("nothing in this world has a motor system; give a swimming species "
                         "'motor: {kind: muscles}'"));
    }
    return owners;
}

/// Returns what it achieved.
Result<Json> teach(World& world, const MotorOwner& owner, const Plugins& plugins) {
    const std::string id = world.find(owner.handle)->text(idKey);
    const AnimatPlugin* plugin = plugins.findAnimatPart("motors", owner.kind);
    if (plugin == nullptr || plugin->learn == nullptr) {
        return error(say("the motor system of {} does not learn", inQuotes(id)));
    }
    Json result{{"id", id}};
    ProgressBar progress;
    const Result<Record> learned = plugin->learn(owner.settings, [&](const LearningTrial& trial) {
        result.emplace("first_speed", shortestDouble(trial.result));
        result[trial.skill == LearningTrial::Skill::Swimming ? "speed" : "turn_rate"] =
            shortestDouble(trial.kept);
        progress.show("learning", trial.progress);
        return !wasInterrupted();
    });
    if (!learned) {
        return error(inQuotes(id) + ": " + learned.diagnostics().front().message);
    }
    applyUnchecked(world, storeControllers(world, owner.handle, *learned));
    return result;
}

} // namespace

ExitStatus learn(const LearnOptions& options) {
    const Plugins plugins = shippedPlugins("behaviour");
    const auto lock = FileLock::acquire(worldFileAt(options.world));
    auto project = lock ? loadProject(options.world, plugins.catalogue()) : lock.diagnostics();
    if (!reportAndCheck(project)) {
        return BadInput;
    }
    const auto owners = learnersIn(project->world, options.ids);
    if (!reportAndCheck(owners)) {
        return BadInput;
    }
    Json results = Json::array();
    for (const MotorOwner& owner : *owners) {
        const Result<Json> result = teach(project->world, owner, plugins);
        if (!reportAndCheck(result)) {
            return BadInput;
        }
        results.push_back(*result);
    }
    if (!reportAndCheck(saveProject(*project, project->file, plugins.catalogue()))) {
        return BadInput;
    }
    if (options.json) {
        print({{"learned", results}});
        return Succeeded;
    }
    for (const Json& result : results) {
        fmt::print("{}: from {:.2f} to {:.2f} body lengths a second, and it turns at {:.0f}°/s\n",
                   printable(result.value("id", "")), result.value("first_speed", 0.0),
                   result.value("speed", 0.0), result.value("turn_rate", 0.0));
    }
    return Succeeded;
}

} // namespace populace::cli
