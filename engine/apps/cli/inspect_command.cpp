#include "anim/pose.h"
#include "apps/cli/asset_parts.h"
#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "core/text.h"
#include "retarget/creature.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace populace::cli {
namespace {

ExitStatus printJoints(const Asset& asset, const InspectOptions& options) {
    const std::size_t frames = asset.clips.empty() ? 0 : asset.clips.front().frames();
    if (const std::size_t last = std::ranges::max(options.frames); last >= frames) {
        report(inFile({error(fmt::format("there is no frame {}: the file has {}, counted from 0",
                                         last, frames))},
                      options.file));
        return BadInput;
    }
    fmt::print("frame,joint,x,y,z\n");
    for (const std::size_t frame : options.frames) {
        const Pose pose = toModelSpace(asset.rig, asset.clips.front().pose(frame));
        for (std::size_t joint = 0; joint < pose.size(); ++joint) {
            if (const Vec3& at = pose[joint].translation; !asset.rig[joint].tip) {
                fmt::print("{},{},{:.5f},{:.5f},{:.5f}\n", frame, csvCell(asset.rig[joint].name),
                           at.x, at.y, at.z);
            }
        }
    }
    return Succeeded;
}

Json listedGestures(const GestureTable& table) {
    Json names = Json::array();
    for (const NamedGesture& gesture : table.gestures) {
        if (gesture.listed) {
            names.push_back(gesture.name);
        }
    }
    return names;
}

/// Empty for a model that is no kind of figure.
std::string formNameOf(const Asset& asset) {
    constexpr std::array names{"humanoid", "quadruped", "bird", "fish"};
    const std::optional<Form> form = recogniseForm(asset);
    return form ? names.at(static_cast<std::size_t>(*form)) : "";
}

Json nameOrNull(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

void printGestures(const GestureTable& table) {
    constexpr std::array endings{"plays once", "loops", "holds its last pose"};
    for (const NamedGesture& gesture : table.gestures) {
        fmt::print("gesture {}: {}{}{}\n", inQuotes(gesture.name),
                   gesture.clip == noClip ? "the stock motion " + inQuotes(gesture.stock)
                                          : endings.at(static_cast<std::size_t>(gesture.ending)),
                   gesture.name == table.inMotion ? "; for moving" : "",
                   gesture.name == table.notInMotion ? "; for standing" : "");
    }
}

} // namespace

ExitStatus inspect(const InspectOptions& options) {
    const Plugins plugins = shippedPlugins("formats");
    // Joints are listed in the file's own axes.
    const auto asset = options.frames.empty() ? readAndCheck(options.file, options.reading, plugins)
                                              : plugins.read(options.file, options.reading);
    if (!reportAndCheck(asset)) {
        return BadInput;
    }
    if (!options.frames.empty()) {
        return printJoints(*asset, options);
    }
    const auto joints = std::ranges::count(asset->rig, false, &Joint::tip);
    if (options.json) {
        Json clips = Json::array();
        for (const Clip& clip : asset->clips) {
            clips.push_back(
                {{"name", clip.name}, {"seconds", clip.seconds()}, {"frames", clip.frames()}});
        }
        print({{"joints", joints},
               {"triangles", asset->mesh.triangles.size()},
               {"clips", clips},
               {"textures", asset->images.size()},
               {"materials", asset->materials.size()},
               {"morph_targets", asset->morphs.size()},
               {"form", nameOrNull(formNameOf(*asset))},
               {"sound_seconds", asset->sound.seconds()},
               {"gestures", listedGestures(asset->gestureTable)},
               {"in_motion", nameOrNull(asset->gestureTable.inMotion)},
               {"not_in_motion", nameOrNull(asset->gestureTable.notInMotion)},
               {"warnings", messagesOf(asset.diagnostics())}});
        return Succeeded;
    }
    if (!asset->sound.samples.empty()) {
        fmt::print("a sound of {:.2f} s, at {} samples a second\n", asset->sound.seconds(),
                   asset->sound.rate);
        return Succeeded;
    }
    fmt::print("{} joints, {} triangles\n", joints, asset->mesh.triangles.size());
    if (const std::string form = formNameOf(*asset); !form.empty()) {
        fmt::print("its form is {}\n", form);
    }
    for (const Clip& clip : asset->clips) {
        fmt::print("clip {}: {:.2f} s, {} frames at {:.4g} a second\n", inQuotes(clip.name),
                   clip.seconds(), clip.frames(), 1 / clip.frameTime);
    }
    printGestures(asset->gestureTable);
    return Succeeded;
}

} // namespace populace::cli
