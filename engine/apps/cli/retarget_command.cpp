#include "apps/cli/run_setup.h"
#include "bake/target_body.h"
#include "retarget/creature.h"
#include "retarget/missing_joints.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace populace::cli {
namespace {

/// Appends a result's diagnostics to `all`, prints them, and returns whether it has a value.
template <class T>
bool collectAndCheck(const Result<T>& result, const std::string& file, Diagnostics& all) {
    report(inFile(result.diagnostics(), file));
    append(all, result.diagnostics());
    return static_cast<bool>(result);
}

Result<const Clip*> chosenClip(const Asset& asset, const std::optional<std::string>& name) {
    if (asset.clips.empty()) {
        return error("the file contains no animation");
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
    const auto meant = closestMatch(*name, names);
    std::ranges::transform(names, names.begin(), inQuotes);
    return error(fmt::format("it has no clip named {}; use {}", inQuotes(*name),
                             meant ? inQuotes(*meant) : joinWords(names, "or")));
}

Result<TargetBody> bodyFrom(const std::filesystem::path& body, const ReadOptions& reading,
                            const Plugins& plugins) {
    if (body == "humanoid") {
        return stockTarget();
    }
    if (!body.has_extension()) {
        return error("there is no such body; use 'humanoid', or a character's file");
    }
    const Result<Asset> character = plugins.read(body, reading);
    if (!character) {
        return character.diagnostics();
    }
    const Status human = checkNotCreature(*character);
    Result<TargetBody> target =
        human ? targetOf(*character, body.stem().string()) : human.diagnostics();
    Diagnostics diagnostics = character.diagnostics();
    append(diagnostics, target.diagnostics());
    return target ? Result<TargetBody>(*std::move(target), std::move(diagnostics)) : diagnostics;
}

void printOutcome(const RetargetOptions& options, const Clip& clip, const FitError& fitError,
                  const Diagnostics& warnings) {
    if (options.json) {
        print({{"file", options.out},
               {"clip", clip.name},
               {"joints", clip.joints},
               {"frames", clip.frames()},
               {"seconds", clip.seconds()},
               {"limb_error", shortestDouble(degrees(fitError.limbError))},
               {"foot_slide", shortestDouble(fitError.footSlide)},
               {"source_foot_slide", shortestDouble(fitError.sourceFootSlide)},
               {"floor_depth", shortestDouble(fitError.floorDepth)},
               {"warnings", messagesOf(warnings)}});
        return;
    }
    fmt::print("{}: {} on {} joints, {:.2f} s in {} frames\n", options.out, inQuotes(clip.name),
               clip.joints, clip.seconds(), clip.frames());
    fmt::print("limb error {:.1f} degrees, foot slide {:.1f} cm/s (the source's is {:.1f}), floor "
               "depth {:.1f} cm\n",
               degrees(fitError.limbError), 100 * fitError.footSlide,
               100 * fitError.sourceFootSlide, 100 * fitError.floorDepth);
}

} // namespace

ExitStatus retargetClip(const RetargetOptions& options) {
    const Plugins plugins = shippedPlugins("formats");
    if (!reportAndCheck(plugins.writerFor(options.out))) {
        return UsageError;
    }
    const Output output{options.out, std::filesystem::path(options.out).extension()};
    if (!reportAndCheck(checkOutputs({output}, {options.file, options.body, options.skeleton}))) {
        // Naming a source as the output is a usage error.
        return checkOutputs({output}) ? UsageError : BadInput;
    }
    Diagnostics warnings;
    const Result<Asset> source = options.skeleton.empty()
                                     ? plugins.read(options.file, options.reading)
                                     : plugins.read(options.file, options.skeleton);
    if (!collectAndCheck(source, options.file, warnings) ||
        !collectAndCheck(checkNotCreature(*source), options.file, warnings)) {
        return BadInput;
    }
    const Result<const Clip*> chosen = chosenClip(*source, options.clip);
    const Result<TargetBody> body = bodyFrom(options.body, options.reading, plugins);
    if (!collectAndCheck(chosen, options.file, warnings) ||
        !collectAndCheck(body, options.body, warnings)) {
        return BadInput;
    }
    const FitOptions fitOptions{options.allFrames ? FrameSampling::AsInSource
                                                  : FrameSampling::Resampled};
    auto result = retargeted(source->rig, **chosen, *body, fitOptions);
    if (const Result<Asset> mapped =
            result || source->skin.empty() ? Diagnostics() : mappedMotionOf(*source)) {
        const auto index = static_cast<std::size_t>(*chosen - source->clips.data());
        result = retargeted(mapped->rig, mapped->clips[index], *body, fitOptions);
    }
    if (!collectAndCheck(result, options.file, warnings)) {
        return BadInput;
    }
    BakedScene scene{result->figure.name};
    const Clip& clip = scene.figures.emplace_back(std::move(result->figure)).clip;
    if (!collectAndCheck(plugins.write(scene, options.out), options.out, warnings)) {
        return BadInput;
    }
    printOutcome(options, clip, result->report.fitError, warnings);
    return Succeeded;
}

} // namespace populace::cli
