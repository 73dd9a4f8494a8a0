#include "bodies/matching/motion_take.h"

#include "bodies/motion/mocap.h"
#include "retarget/clip_edits.h"
#include "retarget/entry_fit.h"
#include "retarget/locomotion.h"

namespace populace {
namespace {

/// A whole clip with what has been measured of it.
struct MeasuredClip {
    Clip clip;
    std::vector<RootPose> track;
    std::vector<FootStates> footing;
    FootTracks feet;
};

/// Past the end of its stretch the root goes straight on, as fast as it last did.
Trajectory trajectoryAt(const MeasuredClip& measured, std::size_t frame, std::size_t last) {
    const std::vector<RootPose>& track = measured.track;
    const double frameTime = measured.clip.frameTime;
    const Vec2 lastVelocity =
        fromBody(rootVelocityAt(track, last, frameTime), direction(track[last].heading));
    Trajectory trajectory;
    for (std::size_t i = 0; const float seconds : trajectoryTimes) {
        const std::size_t then =
            std::min(frame + static_cast<std::size_t>(seconds / frameTime), last);
        const float beyond =
            seconds - static_cast<float>(static_cast<double>(then - frame) * frameTime);
        const Vec2 velocity = then == last ? lastVelocity
                                           : (track[then + 1].position - track[then].position) /
                                                 static_cast<float>(frameTime);
        trajectory.at(i++) = {
            fromBody(track[then].position + velocity * beyond - track[frame].position,
                     direction(-track[frame].heading)),
            track[then].heading - track[frame].heading};
    }
    return trajectory;
}

PoseFeatures poseFeaturesAt(const MeasuredClip& measured, std::size_t frame) {
    const Clip& clip = measured.clip;
    const std::size_t before = std::max<std::size_t>(frame, 1) - 1;
    const std::size_t after = std::min(frame + 1, clip.frames() - 1);
    const Transform toRoot = measured.track[frame].transform().inverse();
    const auto velocityOf = [&](const Transform& from, const Transform& to) {
        return toRoot.rotation * (to.translation - from.translation) /
               static_cast<float>(static_cast<double>(std::max<std::size_t>(after - before, 1)) *
                                  clip.frameTime);
    };
    PoseFeatures pose{.hipVelocity = velocityOf(clip.pose(before)[Hips], clip.pose(after)[Hips])};
    for (std::size_t side = 0; const std::vector<Transform>& foot : measured.feet) {
        pose.feet.at(side) = toRoot * foot[frame].translation;
        pose.footVelocities.at(side++) = velocityOf(foot[before], foot[after]);
    }
    return pose;
}

/// Counts strides from the landings, and goes on at the same rate before the first and after the
/// last.
void countStrides(MotionTake& take) {
    std::vector<Vec2> landings; // Each is a frame, and the count by then.
    for (std::size_t frame = 1; frame < take.frames.size(); ++frame) {
        for (std::size_t side = 0; side < 2; ++side) {
            const auto now = static_cast<float>(frame);
            if (take.frames[frame].footing.at(side).down &&
                !take.frames[frame - 1].footing.at(side).down &&
                (landings.empty() || landings.back().x < now)) {
                const float own = static_cast<float>(side) / 2;
                landings.emplace_back(now, landings.empty()
                                               ? own
                                               : std::floor(landings.back().y - own + 1.25F) + own);
            }
        }
    }
    const auto usualStep = static_cast<float>(0.45 / take.clip.frameTime);
    while (landings.size() < 2) {
        landings.push_back(landings.empty() ? Vec2(0) : landings.back() + Vec2(usualStep, 0.5F));
    }
    for (std::size_t frame = 0, next = 1; frame < take.frames.size(); ++frame) {
        const auto now = static_cast<float>(frame);
        next += next + 1 < landings.size() && now > landings[next].x ? 1U : 0U;
        const Vec2 from = landings[next - 1];
        const Vec2 to = landings[next];
        take.frames[frame].strides = glm::mix(from.y, to.y, (now - from.x) / (to.x - from.x));
    }
}

std::array<Transform, BoneCount> neutralPoseOf(const Clip& clip) {
    std::array<Transform, BoneCount> pose;
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        blend(pose, clip.pose(frame), 1 / static_cast<float>(frame + 1));
    }
    constexpr float kneeBend = 0.16F;
    pose[Hips].translation = stockBones()[Hips].rest.translation - 0.004F * toTop;
    for (const Limb& leg : {leftLeg, rightLeg}) {
        pose[leg.upper].rotation =
            glm::conjugate(pose[Hips].rotation) * turned(-kneeBend / 2, toLeft);
        pose[leg.lower].rotation = turned(kneeBend, toLeft);
        pose[leg.end].rotation = turned(-kneeBend / 2, toLeft);
    }
    return pose;
}

MotionTake takeOf(const MeasuredClip& measured, FrameRange range) {
    const Clip& whole = measured.clip;
    MotionTake take{{whole.name, whole.frameTime, whole.joints}};
    for (std::size_t frame = range.first; frame < range.end; ++frame) {
        std::ranges::copy(whole.pose(frame), std::back_inserter(take.clip.poses));
        Transform& hips = take.clip.poses[(frame - range.first) * whole.joints];
        hips = measured.track[frame].transform().inverse() * hips;
        MotionTake::Frame& added = take.frames.emplace_back(
            MotionTake::Frame{.velocity = rootVelocityAt(measured.track, frame, whole.frameTime),
                              .turnRate = rootTurnRateAt(measured.track, frame, whole.frameTime),
                              .footing = measured.footing[frame]});
        added.features.setTrajectory(trajectoryAt(measured, frame, range.end - 1));
        added.features.setPose(poseFeaturesAt(measured, frame));
    }
    countStrides(take);
    take.neutral = neutralPoseOf(take.clip);
    return take;
}

/// From the first frame to the last in which it goes at about its usual speed, if it does go.
std::optional<FrameRange> travelOf(const MeasuredClip& measured) {
    std::vector<float> speeds;
    speeds.reserve(measured.track.size());
    for (std::size_t frame = 0; frame < measured.track.size(); ++frame) {
        speeds.push_back(
            glm::length(rootVelocityAt(measured.track, frame, measured.clip.frameTime)));
    }
    std::vector<float> sorted = speeds;
    std::ranges::sort(sorted);
    const float usual = sorted[sorted.size() * 3 / 4];
    const auto goes = [&](float speed) { return speed >= 0.7F * usual; };
    const FrameRange range{
        static_cast<std::size_t>(std::ranges::find_if(speeds, goes) - speeds.begin()),
        static_cast<std::size_t>(speeds.rend() -
                                 std::find_if(speeds.rbegin(), speeds.rend(), goes))};
    return usual > slowestTravel && range.end > range.first + 1 ? std::optional(range)
                                                                : std::nullopt;
}

void addTakes(std::vector<MotionTake>& takes, const Clip& whole, const FootContacts& contacts,
              const ClipEntry& entry, GaitUse use) {
    MeasuredClip measured{applyCut(whole, entry)};
    const Clip& clip = measured.clip;
    measured.track = rootTrackOf(clip);
    measured.footing = footingOf(clip, contactsInCut(contacts, whole, entry));
    measured.feet = footTracksOf(stockBones(), clip);
    std::vector<FrameRange> ranges{{0, clip.frames()}};
    bool movesLegs = true;
    if (use == GaitUse::Set) {
        const auto found = findLocomotion(clip, measured.track);
        ranges = found ? *found : std::vector<FrameRange>();
    } else if (use == GaitUse::Idle) { // It keeps its turns of the body.
        for (RootPose& root : measured.track) {
            root.heading = 0;
        }
    } else if (use != GaitUse::Turn) {
        const std::optional<FrameRange> travel = travelOf(measured);
        ranges = {travel.value_or(ranges.front())};
        movesLegs = travel.has_value();
    }
    for (const FrameRange range : ranges) {
        MotionTake& take = takes.emplace_back(takeOf(measured, range));
        take.gyroscope = entry.gyroscope.value_or(1);
        take.movesLegs = movesLegs;
    }
}

} // namespace

std::vector<MotionTake> motionTakesOf(const FittedClip& clip, GaitUse use) {
    const Clip whole = use == GaitUse::Idle ? clip.fit->clip : withTravelRestored(clip.fit->clip);
    ClipEntry entry = clip.source.entry;
    const FootContacts contacts = lockedContactsOf(whole, entry);
    std::vector<MotionTake> takes;
    addTakes(takes, whole, contacts, entry, use);
    if (use == GaitUse::Set || use == GaitUse::Turn) {
        entry.cut.mirror = !entry.cut.mirror;
        addTakes(takes, whole, contacts, entry, use);
    }
    return takes;
}

} // namespace populace
