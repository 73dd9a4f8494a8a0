#include "bodies/motion/mocap.h"

#include "retarget/clip_edits.h"
#include "retarget/entry_fit.h"
#include "retarget/loop.h"
#include "retarget/travelling_loop.h"

namespace populace {
namespace {

/// The point of each of 24 sides that lies furthest out.
std::vector<Vec2> footprintOf(const Mocap& mocap, Vec2 origin) {
    constexpr std::size_t sides = 24;
    const Clip& clip = mocap.clip;
    std::vector<Vec2> points;
    for (std::size_t frame = 0; frame < clip.frames(); frame += 2) {
        const Pose pose = toModelSpace(stockBones(), clip.pose(frame).first(BoneCount));
        const Vec2 root = mocap.path.points.empty() ? Vec2(0) : mocap.path.points[frame];
        for (const Bone bone : {Head, LeftHand, RightHand, LeftFoot, RightFoot}) {
            for (int loop = 0; loop < mocap.path.loops; ++loop) {
                points.push_back(mocap.path.inLoop(root + onGround(pose[bone].translation), loop) -
                                 origin);
            }
        }
    }
    std::vector<Vec2> outline;
    for (std::size_t side = 0; side < sides; ++side) {
        const Vec2 out = direction(2 * pi * static_cast<float>(side) / sides);
        outline.push_back(std::ranges::max(points, {}, [&](Vec2 at) { return glm::dot(at, out); }));
    }
    outline.erase(std::ranges::unique(outline).begin(), outline.end());
    return outline;
}

/// For a clip whose performer does not follow its path.
void loopWithoutPath(Mocap& mocap, const ClipCut& cut) {
    Clip clip = std::move(mocap.clip);
    if (const Vec2 rootMotion = rootMotionOf(clip);
        cut.travel == ClipCut::RootMotion::AppliedToAgent && clip.frames() > 1) {
        mocap.rootMotionSpeed = rootMotionSpeedOf(clip);
        clip =
            rotatedClip(std::move(clip), mocap.rootMotionSpeed > 0.1F ? -headingOf(rootMotion) : 0);
    }
    mocap.clip =
        withLoopBlend(cut.travel == ClipCut::RootMotion::Kept ? std::move(clip)
                                                              : withoutRootMotion(std::move(clip)),
                      cut.seam);
}

/// Those within the first so many frames of the cut.
std::vector<HandHold> holdsOf(const Ensemble& ensemble, const ClipEntry& leader,
                              std::size_t frames) {
    const Clip& whole = ensemble.clips.front();
    const double start = static_cast<double>(firstCutFrame(whole, leader)) * whole.frameTime;
    std::vector<HandHold> holds;
    for (const auto& [hand, other, place, from, to] : ensemble.contacts) {
        const FootContact span{from - start, to - start};
        for (const FrameRange range : framesOf({&span, 1}, whole.frameTime, frames)) {
            HandHold& hold = holds.emplace_back(HandHold{hand, other, place, range});
            if (leader.cut.mirror) {
                hold.hand.side = 1 - hand.side;
                hold.other = other ? std::optional<EnsembleHand>({other->member, 1 - other->side})
                                   : std::nullopt;
            }
        }
    }
    return holds;
}

} // namespace

FootContacts lockedContactsOf(const Clip& fitted, const ClipEntry& entry) {
    return entry.contacts.edited ? editedContactsOf(entry) : findStances(fitted);
}

FootContacts contactsInCut(FootContacts contacts, const Clip& whole, const ClipEntry& entry) {
    const double start = static_cast<double>(firstCutFrame(whole, entry)) * whole.frameTime;
    for (std::vector<FootContact>& foot : contacts) {
        for (auto& [from, to] : foot) {
            from = (from - start) / entry.cut.speed;
            to = (to - start) / entry.cut.speed;
        }
    }
    if (entry.cut.mirror) {
        std::swap(contacts[0], contacts[1]);
    }
    return contacts;
}

Result<Performance> makePerformance(std::span<const FittedClip> takes) {
    const Result<Ensemble> ensemble = ensembleOf(takes);
    if (!ensemble) {
        return ensemble.diagnostics();
    }
    const ClipEntry& leader = takes.front().source.entry;
    const bool followed = takes.size() > 1 || leader.cut.travel == ClipCut::RootMotion::Followed;
    std::vector<Clip> clips = followed ? cutClipsOf(*ensemble, leader)
                                       : std::vector{applyCut(ensemble->clips.front(), leader)};
    Performance performance;
    for (std::size_t i = 0; const auto& [source, fit] : takes) {
        FootContacts contacts = lockedContactsOf(fit->clip, source.entry);
        const auto [start, stretch] = ensemble->clocks[i];
        for (std::vector<FootContact>& foot : contacts) {
            for (FootContact& contact : foot) {
                contact = {(contact.from - start) / stretch, (contact.to - start) / stretch};
            }
        }
        std::vector<FootStates> footing =
            footingOf(clips[i], contactsInCut(contacts, ensemble->clips.front(), leader));
        // Half way through the loop blend, the feet are more as in the first frame.
        const auto blended =
            static_cast<std::ptrdiff_t>(loopBlendFrames(clips[i++], leader.cut.seam));
        std::fill(footing.end() - blended / 2, footing.end(), FootStates(footing.front()));
        performance.members.push_back({.footing = std::move(footing),
                                       .gyroscope = source.entry.gyroscope,
                                       .show = source.entry.show});
    }
    std::size_t heldFrames = clips.front().frames();
    if (followed) {
        for (std::size_t i = 0;
             TravellingLoop & loop : closeLoops(std::move(clips), leader.cut.seam)) {
            heldFrames = loop.clip.frames() - loop.closingFrames * 3 / 4;
            performance.members[i].clip = std::move(loop.clip);
            performance.members[i++].path = std::move(loop.path);
        }
    } else {
        performance.members.front().clip = std::move(clips.front());
        loopWithoutPath(performance.members.front(), leader.cut);
    }
    performance.holds = holdsOf(*ensemble, leader, heldFrames);
    for (Mocap& member : performance.members) {
        member.footprint = footprintOf(member, performance.members.front().path.at(0));
    }
    return performance;
}

void applyStockPose(Poser& poser, std::span<const Transform> pose) {
    for (std::size_t bone = 0; bone < std::min(pose.size(), humanBonesIn(poser.rig())); ++bone) {
        poser.pose()[bone].rotation = pose[bone].rotation;
    }
    static const float stockLeg = legLengthOf(stockBones());
    const Vec3 moved = pose[Hips].translation - stockBones()[Hips].rest.translation;
    poser.root() =
        poser.rig()[Hips].rest.translation + moved * (legLengthOf(poser.rig()) / stockLeg);
}

void applyStockPose(Poser& poser, const Clip& clip, const FrameBlend& at) {
    std::array<Transform, fullBoneCount> pose;
    const std::size_t bones = std::min(clip.joints, humanBonesIn(poser.rig()));
    std::ranges::copy(clip.pose(at.from).first(bones), pose.begin());
    blend(std::span(pose).first(bones), clip.pose(at.to), at.fraction);
    applyStockPose(poser, std::span(pose).first(bones));
}

FootStates applyMocap(Poser& poser, const Mocap& mocap, double seconds) {
    const FrameBlend at = mocap.frameAt(seconds);
    applyStockPose(poser, mocap.clip, at);
    Transform& hips = poser.pose()[Hips];
    hips = Transform{.rotation = turned(mocap.turnAt(seconds), toTop)} * hips;
    return mocap.footing[at.fraction < 0.5F ? at.from : at.to];
}

} // namespace populace
