#include "apps/cli/asset_parts.h"

#include "asset/conventions.h"
#include "core/encoding.h"
#include "core/text.h"
#include "retarget/character.h"
#include "retarget/creature.h"
#include "retarget/entry_fit.h"
#include "retarget/facing.h"
#include "retarget/missing_joints.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace populace::cli {
namespace {

AssetPart meshPartOf(Asset asset, Diagnostics& warnings) {
    if (asset.skin.empty()) {
        asset.rig.clear();
        return {Kind::Model, {}, std::move(asset)};
    }
    if (!checkNotCreature(asset)) {
        return {Kind::Model, {}, std::move(asset)};
    }
    const auto character = asCharacter(asset);
    if (!character) {
        warnings.push_back(warning("it is imported as a static model, since " +
                                   character.diagnostics().front().message));
    }
    return {character ? Kind::Character : Kind::Model, {}, std::move(asset)};
}

std::string distinctName(const Clip& clip, std::set<std::string>& taken) {
    const std::string stem = !clip.name.empty() && isUtf8(clip.name) ? clip.name : "clip";
    std::string name = stem;
    for (int copy = 2; !taken.insert(name).second; ++copy) {
        name = fmt::format("{} {}", stem, copy);
    }
    return name;
}

/// The names of the clips that were skipped, by reason.
using SkippedClips = std::map<std::string, std::vector<std::string>>;

Diagnostics warningsOf(const SkippedClips& skipped) {
    Diagnostics warnings;
    for (const auto& [reason, names] : skipped) {
        const std::string others =
            names.size() == 1 ? "was" : fmt::format("and {} more were", names.size() - 1);
        warnings.push_back(warning(fmt::format("the clip {} {} skipped, since {}",
                                               inQuotes(names.front()), others, reason)));
    }
    return warnings;
}

} // namespace

Result<Asset> readAndCheck(const std::filesystem::path& file, const ReadOptions& reading,
                           const Plugins& plugins) {
    Result<Asset> asset = plugins.read(file, reading);
    if (!asset || (asset->skin.empty() && asset->gestureTable.gestures.empty()) ||
        !checkNotCreature(*asset)) {
        return asset;
    }
    Diagnostics diagnostics = asset.diagnostics();
    Asset figure = withHumanFacingForward(*std::move(asset));
    append(diagnostics, inFile(checkConventions(figure), file));
    return {std::move(figure), std::move(diagnostics)};
}

Result<std::vector<AssetPart>> splitAsset(Asset asset) {
    const bool isCreature = !checkNotCreature(asset);
    const Result<Asset> mapped = asset.skin.empty() ? Diagnostics() : mappedMotionOf(asset);
    std::vector<Clip> clips = std::exchange(asset.clips, {});
    clips.resize(isCreature ? 0 : clips.size());
    const Rig rig = asset.rig;
    std::vector<AssetPart> parts;
    Diagnostics warnings;
    if (!asset.sound.samples.empty()) {
        parts.push_back({Kind::Sound, {}, std::move(asset)});
    } else if (!asset.mesh.triangles.empty()) {
        parts.push_back(meshPartOf(std::move(asset), warnings));
    }
    const bool alone = parts.empty() && clips.size() == 1;
    std::set<std::string> taken;
    SkippedClips skipped;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        Clip& clip = clips[index];
        AssetPart part{Kind::Clip, alone ? "" : distinctName(clip, taken), {.rig = rig}};
        clip.morphWeights.clear(); // It has no mesh for them.
        part.asset.clips.push_back(std::move(clip));
        if (mapped && !mapBones(rig, samplesForMapping(rig, part.asset.clips.front()))) {
            part.asset = {.rig = mapped->rig, .clips = {mapped->clips[index]}};
        }
        if (const auto fit = fitEntry(part.asset, {})) {
            parts.push_back(std::move(part));
        } else {
            skipped[fit.diagnostics().front().message].push_back(part.name);
        }
    }
    if (parts.empty()) {
        return error(skipped.empty() ? "there is no motion, shape or sound in it to import"
                                     : skipped.begin()->first);
    }
    append(warnings, warningsOf(skipped));
    return {std::move(parts), std::move(warnings)};
}

} // namespace populace::cli
