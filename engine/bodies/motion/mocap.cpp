#include "bodies/motion/mocap.h"

#include "bodies/archetype.h"
#include "core/language.h"
#include "core/text.h"
#include "retarget/bone_map_edits.h"
#include "retarget/clip_edits.h"
#include "retarget/loop.h"

#include <fmt/core.h>

#include <bitset>

namespace populace {
namespace {

float stockLeg() {
    static const float length = Poser(stockBones()).limbLength(LeftUpperLeg);
    return length;
}

/// The median speed of the lower foot relative to the hips. It also works for a clip with no root
/// motion.
float footSpeed(const Clip& clip) {
    std::vector<float> speeds{0};
    Pose before = toModelSpace(stockBones(), clip.pose(0));
    for (std::size_t frame = 1; frame < clip.frames(); ++frame) {
        const Pose now = toModelSpace(stockBones(), clip.pose(frame));
        const Bone foot =
            now[LeftFoot].translation.y < now[RightFoot].translation.y ? LeftFoot : RightFoot;
        const Vec3 moved = now[foot].translation - now[Hips].translation -
                           before[foot].translation + before[Hips].translation;
        speeds.push_back(glm::length(onGround(moved)) / static_cast<float>(clip.frameTime));
        before = now;
    }
    std::ranges::sort(speeds);
    return speeds[speeds.size() / 2];
}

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
            named.set(edit.bone);
        } else if (!edit.joint.empty()) {
            return error(say("the skeleton has no joint called {}; map that bone again",
                             inQuotes(edit.joint)));
        }
    }
    return found || named.all() ? map : found;
}

FitOptions optionsOf(const ClipEntry& entry) {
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
        FootContacts& contacts = options.contacts.emplace();
        for (const std::size_t side : {0U, 1U}) {
            for (const Vec2 span : side == 0 ? entry.contacts.left : entry.contacts.right) {
                contacts.at(side).push_back({span.x, span.y});
            }
        }
    }
    return options;
}

} // namespace

const Rig& stockBones() {
    static const Rig bones(humanoid().rig.begin(), humanoid().rig.begin() + BoneCount);
    return bones;
}

std::string jointLabel(const Rig& rig, std::size_t joint) {
    const std::string& name = rig[joint].name;
    return !name.empty() && findJointByLabel(rig, name) == joint ? name : fmt::format("#{}", joint);
}

Result<Fit> fitEntry(const Asset& asset, const ClipEntry& entry, const Rig& bones) {
    if (asset.clips.empty() || asset.clips.front().frames() == 0) {
        return error(say("there is no motion in it"));
    }
    Clip clip = asset.clips.front();
    clip.frameTime = entry.reading.frameRate ? 1 / *entry.reading.frameRate : clip.frameTime;
    const auto map = editedBoneMap(asset.rig, clip, entry.bones);
    if (!map) {
        return map.diagnostics();
    }
    FitOptions options = optionsOf(entry);
    options.map = *map;
    Result<Fit> fit = fitClip(asset.rig, clip, bones, options);
    for (const BoneEdit& edit : fit ? entry.bones : std::vector<BoneEdit>()) {
        fit->clip = withBoneRotated(std::move(fit->clip), edit.bone, Quat(glm::radians(edit.turn)));
    }
    return fit;
}

Clip applyCut(Clip fitted, const ClipEntry& entry) {
    const double end = fitted.seconds();
    Clip clip = trimmed(std::move(fitted), entry.cut.from, entry.cut.to ? *entry.cut.to : end);
    clip.frameTime /= entry.cut.speed;
    return entry.cut.mirror ? mirrored(std::move(clip)) : clip;
}

Mocap makeMocap(const Fit& fit, const ClipEntry& entry) {
    Clip clip = applyCut(fit.clip, entry);
    Mocap mocap{.speed = footSpeed(clip) / stockLeg(),
                .gyroscope = entry.gyroscope,
                .show = entry.show,
                .seamError = seamErrorOf(clip)};
    if (const Vec2 rootMotion = rootMotionOf(clip);
        entry.cut.travel == ClipCut::RootMotion::AppliedToAgent && clip.frames() > 1) {
        // Rounded to the centimetre, since the deterministic tick depends on it.
        mocap.rootMotionSpeed =
            std::round(100 * glm::length(rootMotion) / static_cast<float>(clip.seconds())) / 100;
        clip =
            rotatedClip(std::move(clip), mocap.rootMotionSpeed > 0.1F ? -headingOf(rootMotion) : 0);
    }
    mocap.clip = withLoopBlend(entry.cut.travel == ClipCut::RootMotion::Kept
                                   ? std::move(clip)
                                   : withoutRootMotion(std::move(clip)),
                               entry.cut.seam);
    mocap.footprint = footprintOf(stockBones(), mocap.clip);
    return mocap;
}

Result<Mocap> makeMocap(const Asset& asset, const ClipEntry& entry) {
    const Result<Fit> fit = fitEntry(asset, entry);
    return fit ? Result<Mocap>(makeMocap(*fit, entry)) : fit.diagnostics();
}

double loopDuration(const Asset& asset, const ClipEntry& entry) {
    const Clip& clip = asset.clips.at(0);
    const double whole = entry.reading.frameRate
                             ? clip.seconds() / clip.frameTime / *entry.reading.frameRate
                             : clip.seconds();
    return std::max((entry.cut.to ? std::min<double>(*entry.cut.to, whole) : whole) -
                        entry.cut.from,
                    0.0) /
           entry.cut.speed;
}

void applyMocap(Poser& poser, const Mocap& mocap, double seconds) {
    const Clip& clip = mocap.clip;
    applyStockPose(poser,
                   sample(clip, glm::mod(seconds, std::max(clip.seconds(), clip.frameTime))));
}

void applyStockPose(Poser& poser, std::span<const Transform> pose) {
    for (std::size_t bone = 0; bone < BoneCount; ++bone) {
        poser.pose()[bone].rotation = pose[bone].rotation;
    }
    const Vec3 moved = pose[Hips].translation - stockBones()[Hips].rest.translation;
    poser.root() =
        poser.rig()[Hips].rest.translation + moved * (poser.limbLength(LeftUpperLeg) / stockLeg());
}

} // namespace populace
