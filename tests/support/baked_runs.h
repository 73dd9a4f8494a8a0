#pragma once

#include "bake/run_baker.h"
#include "retarget/footing.h"
#include "support/worlds.h"

// Runs a world as `populace export` does, and measures what would be written.

namespace populace::test {

/// One figure of an exported run.
class BakedTrack {
public:
    explicit BakedTrack(const BakedFigure& figure) : rig_(figure.rig) {
        for (std::size_t frame = 0; frame < figure.clip.frames(); ++frame) {
            poses_.push_back(toModelSpace(rig_, figure.clip.pose(frame)));
        }
    }

    std::size_t frames() const { return poses_.size(); }
    /// In the world. The joint `root` is where the simulation has the figure.
    std::vector<Transform> of(const std::string& joint) const {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(rig_, joint, &Joint::name) - rig_.begin());
        std::vector<Transform> track;
        track.reserve(poses_.size());
        for (const Pose& pose : poses_) {
            track.push_back(pose.at(index));
        }
        return track;
    }

    /// The `bearingSpeeds` of a stock body, in ascending order.
    std::vector<float> slides() const {
        const Vec3 ball = rig_[toesBone(0) + 1].rest.translation;
        const float height =
            ball.y * Sole(stockBones()).ankleHeight / fullBones()[toesBone(0)].rest.translation.y;
        std::vector<float> speeds =
            bearingSpeeds({of("leftFoot"), of("rightFoot")},
                          {height, {0, -height, -0.55F * ball.z}, ball}, 9 * height, secondsAt(1));
        std::ranges::sort(speeds);
        return speeds;
    }

    /// The greatest speed of a joint.
    float quickest(const std::string& joint) const {
        const std::vector<Transform> track = of(joint);
        float speed = 0;
        for (std::size_t frame = 1; frame < track.size(); ++frame) {
            speed = std::max(speed,
                             glm::distance(track[frame].translation, track[frame - 1].translation));
        }
        return speed * ticksPerSecond;
    }

    /// The furthest that the hips are from the simulated body, along the ground.
    float drift() const {
        float furthest = 0;
        for (const Pose& pose : poses_) {
            furthest = std::max(
                furthest, glm::length(onGround(pose[Hips + 1].translation - pose[0].translation)));
        }
        return furthest;
    }

private:
    Rig rig_;
    std::vector<Pose> poses_;
};

/// With every figure in it.
inline BakedScene wholeSceneOf(RunBaker& baker) {
    BakedScene scene = *baker.scene();
    const FigureStream figures = baker.figures();
    for (std::size_t index = 0; index < figures.count; ++index) {
        scene.figures.push_back(*figures.bake(index));
    }
    return scene;
}

/// Records a scene that the test plays itself.
class Recording {
public:
    Recording(const Project& project, const Scene& scene, double seconds)
        : scene_(scene), baker_(project, ShownTick(scene.simulation()), {{0, seconds}}) {}

    /// Call it after every tick.
    void note() { *baker_.recordTick(ShownTick(scene_.simulation())); }
    /// Call it when the scene has been edited.
    void noteEdit(const Project& project) {
        baker_.setProject(project, *instantiate(project, plugins()),
                          ShownTick(scene_.simulation()));
    }
    BakedScene finish() { return wholeSceneOf(baker_); }

private:
    const Scene& scene_;
    RunBaker baker_;
};

/// With the world's fixes.
inline BakedScene bakedSceneOf(const Project& project, const RunBakeOptions& options,
                               const Visit& visit = {}) {
    const std::unique_ptr<ShownRun> run =
        *ShownRun::start({{std::make_shared<const Project>(project)}, visit, 1}, plugins(),
                         tickNotBefore(options.range.to), ShownRun::Fixes::Applied);
    RunBaker baker(project, run->tick(), options);
    while (run->tick().frame.tick < baker.lastTick()) {
        *run->step();
        *baker.recordTick(run->tick());
    }
    return wholeSceneOf(baker);
}

/// Each figure, by its id.
inline std::map<std::string, BakedTrack> bakedRunOf(const Project& project, double seconds) {
    std::map<std::string, BakedTrack> tracks;
    for (const BakedFigure& figure : bakedSceneOf(project, {{0, seconds}}).figures) {
        tracks.try_emplace(figure.name, figure);
    }
    return tracks;
}

} // namespace populace::test
