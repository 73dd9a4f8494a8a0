#include "apps/cli/playing.h"
#include "bake/recording.h"
#include "bake/target_body.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace populace::cli {
namespace {

/// Adds a result's diagnostics to those so far, prints them, and says whether it has a value.
template <class T>
bool noted(const Result<T>& result, const std::string& file, Diagnostics& all) {
    report(inFile(result.diagnostics(), file));
    append(all, result.diagnostics());
    return static_cast<bool>(result);
}

Status sparesSources(const RetargetOptions& options) {
    for (const std::string& source : {options.file, options.body}) {
        if (std::error_code unknown; std::filesystem::equivalent(source, options.out, unknown)) {
            return inFile({error("this would overwrite a source; give -o another name")}, source);
        }
    }
    return Done{};
}

Result<const Clip*> chosenClip(const Asset& asset, const std::optional<std::string>& name) {
    if (asset.clips.empty()) {
        return error("there is no motion in it");
    }
    std::vector<std::string> names;
    for (const Clip& clip : asset.clips) {
        if (name == clip.name) {
            return &clip;
        }
        names.push_back(clip.name);
    }
    if (!name) {
        Diagnostics warnings;
        if (names.size() > 1) {
            warnings.push_back(warning(fmt::format(
                "the first of its {} clips is taken; --clip chooses another", names.size())));
        }
        return {&asset.clips.front(), std::move(warnings)};
    }
    const auto meant = likelyMeant(*name, names);
    std::ranges::transform(names, names.begin(), inQuotes);
    return error(fmt::format("it has no clip named {}; use {}", inQuotes(*name),
                             meant ? inQuotes(*meant) : listed(names, "or")));
}

Result<TargetBody> bodyFrom(const std::filesystem::path& body, const Plugins& plugins) {
    if (body == "humanoid") {
        return stockTarget();
    }
    if (!body.has_extension()) {
        return error("there is no such body; use 'humanoid', or a character's file");
    }
    const Result<Asset> character = plugins.read(body);
    if (!character) {
        return character.diagnostics();
    }
    Result<TargetBody> target = targetOf(*character, body.stem().string());
    Diagnostics diagnostics = character.diagnostics();
    append(diagnostics, target.diagnostics());
    return target ? Result<TargetBody>(*std::move(target), std::move(diagnostics)) : diagnostics;
}

Status holdsWorlds(const Result<Writer>& writer, const std::string& file) {
    if (writer && !writer->holdsWorlds) {
        return inFile(
            {error(fmt::format("{} holds one figure and no scenery; export to a .glb file",
                               writer->name))},
            file);
    }
    return {Done{}, writer.diagnostics()};
}

void printOutcome(const RetargetOptions& options, const Clip& clip, const Fidelity& fidelity,
                  const Diagnostics& warnings) {
    if (options.json) {
        print({{"file", options.out},
               {"clip", clip.name},
               {"joints", clip.joints},
               {"frames", clip.frames()},
               {"seconds", clip.seconds()},
               {"limb_error", asWritten(degrees(fidelity.limbError))},
               {"foot_slide", asWritten(fidelity.footSlide)},
               {"floor_depth", asWritten(fidelity.floorDepth)},
               {"warnings", messagesOf(warnings)}});
        return;
    }
    fmt::print("{}: {} on {} joints, {:.2f} s in {} frames\n", options.out, inQuotes(clip.name),
               clip.joints, clip.seconds(), clip.frames());
    fmt::print("limb error {:.1f} degrees, foot slide {:+.1f} cm/s, floor depth {:.1f} cm\n",
               degrees(fidelity.limbError), 100 * fidelity.footSlide, 100 * fidelity.floorDepth);
}

} // namespace

ExitStatus retargetClip(const RetargetOptions& options) {
    const Plugins plugins = shippedPlugins("formats");
    if (!reported(plugins.writerFor(options.out)) || !reported(sparesSources(options))) {
        return WrongCall;
    }
    Diagnostics warnings;
    const Result<Asset> source = options.skeleton.empty()
                                     ? plugins.read(options.file)
                                     : plugins.read(options.file, options.skeleton);
    if (!noted(source, options.file, warnings)) {
        return WrongInput;
    }
    const Result<const Clip*> chosen = chosenClip(*source, options.clip);
    const Result<TargetBody> body = bodyFrom(options.body, plugins);
    if (!noted(chosen, options.file, warnings) || !noted(body, options.body, warnings)) {
        return WrongInput;
    }
    auto result = retargeted(source->rig, **chosen, *body,
                             {options.allFrames ? Frames::AsInSource : Frames::AboutThirtyASecond});
    if (!noted(result, options.file, warnings)) {
        return WrongInput;
    }
    BakedScene scene{result->figure.name};
    const Clip& clip = scene.figures.emplace_back(std::move(result->figure)).clip;
    if (!noted(plugins.write(scene, options.out), options.out, warnings)) {
        return WrongInput;
    }
    printOutcome(options, clip, result->report.fidelity, warnings);
    return Succeeded;
}

ExitStatus exportRun(const ExportOptions& options) {
    const Plugins plugins = shippedPlugins("formats");
    if (!reported(holdsWorlds(plugins.writerFor(options.out), options.out))) {
        return WrongCall;
    }
    auto prepared = prepare(options);
    if (!prepared) {
        return WrongInput;
    }
    const Simulation& simulation = prepared->run.simulation();
    const Tick last = ticksIn(options.seconds);
    auto recording = Recording::begin(prepared->project, simulation.state(),
                                      prepared->visit.visitors.size(), last);
    report(inFile(recording.diagnostics(), prepared->project.file));
    if (!recording ||
        !play(prepared->run, options, [&](Progress&) { return recording->note(simulation); })) {
        return WrongInput;
    }
    Progress progress;
    progress.show("writing", 1);
    const BakedScene scene = (*std::move(recording)).finish();
    const Status written = plugins.write(scene, options.out);
    progress.clear();
    if (!reported(written)) {
        return WrongInput;
    }
    if (options.json) {
        print({{"file", options.out},
               {"inhabitants", scene.figures.size()},
               {"frames", last + 1},
               {"seconds", secondsAt(last)},
               {"hash", fmt::format("{:016x}", hashOf(simulation.state()))}});
    } else {
        fmt::print("{}: {} inhabitants, {:.2f} s in {} frames\n", options.out, scene.figures.size(),
                   secondsAt(last), last + 1);
    }
    return Succeeded;
}

} // namespace populace::cli
