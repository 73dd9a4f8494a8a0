#pragma once

#include "bodies/actor.h"
#include "retarget/clip_meter.h"
#include "support/worlds.h"

// Motion capture for tests, recorded from the stock body.

namespace populace::test {

/// What an actor does at one time of a take.
struct Direction {
    Vec2 velocity{0}; ///< In its own axes.
    float turnRate = 0;
};

struct TakeScript {
    float seconds = 4;
    std::function<Direction(float)> direct = [](float) { return Direction(); };
    RootPose start;
    float units = 1; ///< For each metre.
    /// Changes each pose, given where the body is.
    std::function<void(Poser&, const RootTransform&, float)> style = [](Poser& poser, auto&,
                                                                        float) {
        // It walks with its forearms up, as the stock body never does.
        for (const Limb& arm : {leftArm, rightArm}) {
            poser.pose()[arm.lower].rotation = turned(2.3F, arm.hinge);
        }
    };
};

inline std::shared_ptr<const Asset> recordTake(const TakeScript& script) {
    const GroundHeight level = [](Vec2) { return 0.F; };
    Asset asset{stockBones(), {{"take", secondsAt(1), BoneCount + 2}}};
    asset.rig.insert(asset.rig.end(), {{"leftToe", LeftFoot, {{0, -0.08F, 0.15F}}},
                                       {"rightToe", RightFoot, {{0, -0.08F, 0.15F}}}});
    Actor actor(humanoid(), {}, 1.72F, {});
    AnimationInput input{.position = atHeight(script.start.position, 0),
                         .heading = script.start.heading};
    for (Tick frame = 0; frame <= ticksIn(script.seconds); ++frame) {
        input.seconds = secondsAt(frame);
        const auto [velocity, turnRate] = script.direct(static_cast<float>(input.seconds));
        input.heading += frame > 0 ? turnRate * tickSeconds : 0;
        input.velocity = atHeight(fromBody(velocity, direction(input.heading)), 0);
        input.position += frame > 0 ? input.velocity * tickSeconds : Vec3(0);
        frame == 0 ? actor.reset(input, 0, level) : actor.advance(input, level);
        Poser poser = actor.poser();
        script.style(poser, actor.rootTransform(), static_cast<float>(input.seconds));
        Pose pose(poser.pose().begin(), poser.pose().begin() + BoneCount);
        pose[Hips] = actor.rootTransform().toWorld(pose[Hips]);
        pose.resize(asset.rig.size(), asset.rig.back().rest);
        for (Transform& joint : pose) {
            joint.translation *= script.units;
        }
        std::ranges::copy(pose, std::back_inserter(asset.clips[0].poses));
    }
    return std::make_shared<const Asset>(std::move(asset));
}

/// Goes ahead at one speed, and turns by so much in the middle of it.
inline std::shared_ptr<const Asset> steadyTake(float speed, float turn = 0) {
    return recordTake({.direct = [=](float time) {
        return Direction{{0, speed}, time >= 1.5F && time < 2.5F ? turn : 0};
    }});
}

/// Eight seconds of steps from side to side, which drift 2.4 m ahead.
inline Direction shuffle(float time) {
    return {{0.6F * sine(pi * time), 0.3F}};
}

/// The second of a couple faces the first, and steps backward. Their hands meet from 2 s to 5 s.
inline std::shared_ptr<const Asset> partnerTake(bool second, float units) {
    const float sign = second ? -1 : 1;
    return recordTake(
        {.seconds = 8,
         .direct = [=](float time) { return Direction{sign * shuffle(time).velocity / 2.F}; },
         .start = {{1, second ? 2.55F : 2}, second ? pi : 0},
         .units = units,
         .style =
             [=](Poser& poser, const RootTransform& root, float time) {
                 const float holding =
                     glm::smoothstep(1.5F, 2.F, time) - glm::smoothstep(5.F, 5.5F, time);
                 const Vec3 palm = root.toBody(root.position + Vec3(0.17F, 1.05F, 0.275F * sign));
                 reachGoals(poser, second ? HandGoals{{{}, {palm, holding}}}
                                          : HandGoals{{{palm, holding}, {}}});
             }});
}

/// Clicks that die away, at a tempo and from a time.
inline Sound drumBeat(double beatsPerMinute, double first) {
    Sound sound{8000};
    for (int i = 0; i < 20 * 8000; ++i) {
        const double since = glm::mod(i / 8000.0 - first, 60 / beatsPerMinute);
        sound.samples.push_back(
            static_cast<std::int16_t>(9000 * std::exp(-30 * since) * std::sin(0.4 * i)));
    }
    return sound;
}

inline Mocap mocapOf(const Asset& asset, const ClipEntry& entry = {}) {
    const FittedClip fitted = *fittedClipOf({std::make_shared<const Asset>(asset), entry});
    return makePerformance({&fitted, 1})->members.front();
}

/// A world's text, with an entry for each of these clips. `settings` has more keys for some.
inline Project projectWithClips(const Assets& clips, const std::string& yaml,
                                std::map<std::string, std::string> settings = {}) {
    std::string listed = "clips:\n";
    for (const auto& [id, asset] : clips) {
        listed += fmt::format("  - {{id: '{0}', file: '{0}.asset', {1}}}\n", id, settings[id]);
    }
    Project project = projectOf(listed + yaml);
    project.assets = clips;
    return project;
}

} // namespace populace::test
