#include "bodies/motion/spine_bending.h"

#include "anim/humanoid.h"

namespace populace {
namespace {

/// What takes each segment from the straight body to the bent one. The centre stays where it is.
std::array<Transform, spineSegments> segmentMoves(const SpineExtent& extent, const SpinePose& spine,
                                                  float pitch) {
    const auto straightAt = [&](float station) {
        return Vec3(extent.axis, glm::mix(extent.nose, extent.tail, station));
    };
    std::array<Transform, spineSegments> moves;
    Vec3 start = straightAt(0);
    Vec3 drift(0);
    for (std::size_t i = 0; i < spineSegments; ++i) {
        const Quat turn = turned(SpinePose::angleOf(spine.yaws[i]), toTop);
        moves[i] = {start - turn * straightAt(spineStations[i]), turn};
        const Vec3 middle = straightAt((spineStations[i] + spineStations[i + 1]) / 2);
        drift += (moves[i] * middle - middle) / float{spineSegments};
        start = moves[i] * straightAt(spineStations[i + 1]);
    }
    const Vec3 centre = straightAt(0.45F);
    const Transform whole = Transform{centre, turned(-pitch, toLeft)} * Transform{-centre - drift};
    for (Transform& move : moves) {
        move = whole * move;
    }
    return moves;
}

std::size_t segmentAt(float station) {
    const auto* after =
        std::upper_bound(spineStations.begin() + 1, spineStations.end() - 1, station);
    return static_cast<std::size_t>(after - spineStations.begin()) - 1;
}

} // namespace

void bendAlongSpine(const Rig& rig, Pose& pose, const SpineExtent& extent, const SpinePose& spine,
                    float pitch) {
    const auto moves = segmentMoves(extent, spine, pitch);
    Pose places = toModelSpace(rig, pose);
    const auto stationOf = [&](std::size_t joint) {
        return extent.stationAt(places[joint].translation.z);
    };
    // A bone reaches to the mean of its children. One with none goes on a little, as it came.
    std::vector<Vec2> childSums(rig.size(), Vec2(0));
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        if (rig[joint].parent != noJoint) {
            childSums[static_cast<std::size_t>(rig[joint].parent)] += Vec2(stationOf(joint), 1);
        }
    }
    Pose bent(rig.size());
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        const bool isRoot = rig[joint].parent == noJoint;
        const auto parent = isRoot ? joint : static_cast<std::size_t>(rig[joint].parent);
        const float own = stationOf(joint);
        const float end = childSums[joint].y > 0 ? childSums[joint].x / childSums[joint].y
                                                 : 2 * own - stationOf(parent);
        bent[joint] = {moves[segmentAt(own)] * places[joint].translation,
                       moves[segmentAt((own + end) / 2)].rotation * places[joint].rotation};
        pose[joint] = isRoot ? bent[joint] : bent[parent].inverse() * bent[joint];
    }
}

} // namespace populace
