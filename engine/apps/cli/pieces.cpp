#include "apps/cli/pieces.h"

#include "bodies/motion/mocap.h"
#include "core/encoding.h"
#include "core/text.h"
#include "retarget/character.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace populace::cli {
namespace {

Piece shapeOf(Asset asset, Diagnostics& warnings) {
    if (asset.skin.empty()) {
        asset.rig.clear();
        return {Kind::Model, {}, std::move(asset)};
    }
    const auto character = asCharacter(asset);
    if (!character) {
        warnings.push_back(warning("it comes in as a still model, since " +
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

/// The names of the clips that were refused, under each reason.
using Refusals = std::map<std::string, std::vector<std::string>>;

Diagnostics warningsOf(const Refusals& refusals) {
    Diagnostics warnings;
    for (const auto& [reason, names] : refusals) {
        const std::string others =
            names.size() == 1 ? "was" : fmt::format("and {} more were", names.size() - 1);
        warnings.push_back(warning(fmt::format("the clip {} {} skipped, since {}",
                                               inQuotes(names.front()), others, reason)));
    }
    return warnings;
}

} // namespace

Result<std::vector<Piece>> piecesOf(Asset asset) {
    std::vector<Clip> clips = std::exchange(asset.clips, {});
    const Rig rig = asset.rig;
    std::vector<Piece> pieces;
    Diagnostics warnings;
    if (!asset.sound.samples.empty()) {
        pieces.push_back({Kind::Sound, {}, std::move(asset)});
    } else if (!asset.mesh.triangles.empty()) {
        pieces.push_back(shapeOf(std::move(asset), warnings));
    }
    const bool alone = pieces.empty() && clips.size() == 1;
    std::set<std::string> taken;
    Refusals refusals;
    for (Clip& clip : clips) {
        Piece piece{Kind::Clip, alone ? "" : distinctName(clip, taken), {.rig = rig}};
        piece.asset.clips.push_back(std::move(clip));
        if (const auto mocap = mocapOf(piece.asset)) {
            pieces.push_back(std::move(piece));
        } else {
            refusals[mocap.diagnostics().front().message].push_back(piece.name);
        }
    }
    if (pieces.empty()) {
        return error(refusals.empty() ? "there is no motion, shape or sound in it to import"
                                      : refusals.begin()->first);
    }
    append(warnings, warningsOf(refusals));
    return {std::move(pieces), std::move(warnings)};
}

} // namespace populace::cli
