#include "retarget/entry_fit.h"

#include "core/language.h"
#include "core/text.h"
#include "retarget/bone_map_edits.h"
#include "retarget/clip_edits.h"

#include <fmt/core.h>

#include <bitset>

namespace populace {
namespace {

std::optional<std::size_t> findJointByLabel(const Rig& rig, const std::string& label) {
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        if (rig[joint].name == label || fmt::format("#{}", joint) == label) {
            return joint;
        }
    }
    return std::nullopt;
}

/// If automatic mapping fails, the edits must name a joint for every bone that needs one.
Result<BoneMap> editedBoneMap(const Rig& rig, const Clip& clip, std::span<const BoneEdit> edits) {
    const Result<BoneMap> found = mapBones(rig, samplesForMapping(rig, clip));
    BoneMap map = found ? *found : BoneMap();
    std::bitset<BoneCount> named;
    named.set(Spine).set(Neck);
    for (const BoneEdit& edit : edits) {
        if (const auto joint =
                edit.joint.empty() ? std::nullopt : findJointByLabel(rig, edit.joint)) {
            remapBone(map, rig, edit.bone, *joint);
            named.set(edit.bone < BoneCount ? edit.bone : Spine);
        } else if (!edit.joint.empty()) {
            return error(say("the skeleton has no joint called {}; map that bone again",
                             inQuotes(edit.joint)));
        }
    }
    return found || named.all() ? map : found;
}

FitOptions fitOptionsOf(const ClipEntry& entry) {
    constexpr std::array<Vec3, 6> axes{
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
    const ClipImportSettings& reading = entry.reading;
    FitOptions options{.turn = radians(reading.turn), .metresPerUnit = reading.unit};
    if (reading.up) {
        options.up = axes.at(static_cast<std::size_t>(*reading.up));
    }
    if (reading.calibration) {
        options.calibrationFrame = reading.calibration == ClipImportSettings::Calibration::Drop;
    }
    if (entry.contacts.edited) {
        options.contacts = editedContactsOf(entry);
    }
    return options;
}

} // namespace

FootContacts editedContactsOf(const ClipEntry& entry) {
    FootContacts contacts;
    for (const std::size_t side : {0U, 1U}) {
        for (const Vec2 span : side == 0 ? entry.contacts.left : entry.contacts.right) {
            contacts.at(side).push_back({span.x, span.y});
        }
    }
    return contacts;
}

std::string jointLabel(const Rig& rig, std::size_t joint) {
    const std::string& name = rig[joint].name;
    return !name.empty() && findJointByLabel(rig, name) == joint ? name : fmt::format("#{}", joint);
}

Result<Fit> fitEntry(const Asset& asset, const ClipEntry& entry, const Rig& bones) {
    if (asset.clips.empty() || asset.clips.front().frames() == 0) {
        return error(say("the file contains no animation"));
    }
    Clip clip = asset.clips.front();
    clip.frameTime = entry.reading.frameRate ? 1 / *entry.reading.frameRate : clip.frameTime;
    const auto map = editedBoneMap(asset.rig, clip, entry.bones);
    if (!map) {
        return map.diagnostics();
    }
    FitOptions options = fitOptionsOf(entry);
    options.map = *map;
    Result<Fit> fit = fitClip(asset.rig, clip, bones, options);
    for (const BoneEdit& edit : fit ? entry.bones : std::vector<BoneEdit>()) {
        fit->clip = withBoneRotated(std::move(fit->clip), edit.bone,
                                    eulerRotation(glm::radians(edit.turn)));
    }
    return fit;
}

Clip applyCut(Clip fitted, const ClipEntry& entry) {
    const double end = fitted.seconds();
    Clip clip = trimmed(std::move(fitted), entry.cut.from, entry.cut.to ? *entry.cut.to : end);
    clip.frameTime /= entry.cut.speed;
    return entry.cut.mirror ? mirrored(std::move(clip)) : clip;
}

std::size_t firstCutFrame(const Clip& fitted, const ClipEntry& entry) {
    return static_cast<std::size_t>(
        std::lround(std::clamp<double>(entry.cut.from, 0, fitted.seconds()) / fitted.frameTime));
}

float rootMotionSpeedOf(const Clip& clip) {
    return clip.frames() > 1 ? std::round(100 * glm::length(rootMotionOf(clip)) /
                                          static_cast<float>(clip.seconds())) /
                                   100
                             : 0;
}

} // namespace populace
