#include "bodies/creatures.h"

#include "anim/humanoid.h"

namespace populace {
namespace {

using Rings = std::vector<std::pair<Ring, Binding>>;

constexpr Vec3 middle{0, 0.5F, 0};
enum BirdJoint : std::uint8_t { Trunk, LeftWing, LeftWingtip, RightWing, RightWingtip };
enum FishJoint : std::uint8_t { Front, Back, Tail };

/// A cut across a part that is built upward and then laid down. `high` ends up vertical.
std::pair<Ring, Binding> cut(float along, float wide, float high, std::uint8_t joint,
                             Paint paint = Paint::Top, float rise = 0) {
    return {{{0, along, -rise}, {wide, high}}, {joint, joint, 0, paint}};
}

Transform laidToward(const Vec3& way, const Vec3& from) {
    return {from, aimed(toTop, toFront, way, -toTop)};
}

void addEyes(Model& model, const Vec3& left) {
    for (const float side : {1.F, -1.F}) {
        model.addPart(box(left * Vec3(side, 1, 1), Vec3(0.035F), rgb(0x1c1a1a)), {});
    }
}

Pose pitched(const Model& model, float pitch) {
    Pose pose = restPose(model.rig);
    pose.front().rotation = glm::angleAxis(-pitch, toLeft);
    return pose;
}

} // namespace

const Model& bird() {
    static const Model built = [] {
        Model model;
        model.addJoint("trunk", noJoint, middle);
        model.addLimb(Rings{cut(-0.62F, 0.16F, 0.01F, Trunk), cut(-0.32F, 0.07F, 0.05F, Trunk),
                            cut(0.02F, 0.16F, 0.16F, Trunk),
                            cut(0.26F, 0.09F, 0.1F, Trunk, Paint::Top, 0.04F),
                            cut(0.37F, 0.09F, 0.09F, Trunk, Paint::Top, 0.07F),
                            cut(0.46F, 0.03F, 0.03F, Trunk, Paint::Top, 0.06F)},
                      6, laidToward(toFront, middle));
        model.addPart(cone(middle + Vec3(0, 0.04F, 0.49F), {0.05F, 0.04F, 0.14F}, rgb(0xe0a03a), 4),
                      {});
        addEyes(model, middle + Vec3(0.07F, 0.08F, 0.38F));
        for (const float side : {1.F, -1.F}) {
            const auto wing = static_cast<std::uint8_t>(model.rig.size());
            const auto tip = static_cast<std::uint8_t>(wing + 1);
            const Vec3 root = middle + Vec3(side * 0.1F, 0.07F, 0.03F);
            model.addJoint(side > 0 ? "leftWing" : "rightWing", Trunk, root);
            model.addJoint(side > 0 ? "leftWingtip" : "rightWingtip", wing,
                           root + side * 0.35F * toLeft);
            model.addLimb(Rings{cut(0, 0.15F, 0.025F, wing), cut(0.35F, 0.18F, 0.015F, wing),
                                cut(0.8F, 0.04F, 0.005F, tip, Paint::Bottom)},
                          4, laidToward(side * toLeft, root));
        }
        return model;
    }();
    return built;
}

const Model& fish() {
    static const Model built = [] {
        Model model;
        model.addJoint("front", noJoint, middle);
        model.addJoint("back", Front, middle - 0.05F * toFront);
        model.addJoint("tail", Back, middle - 0.42F * toFront);
        model.addLimb(Rings{cut(-0.75F, 0.005F, 0.25F, Tail), cut(-0.45F, 0.025F, 0.05F, Back),
                            cut(-0.1F, 0.1F, 0.2F, Back), cut(0.25F, 0.12F, 0.22F, Front),
                            cut(0.48F, 0.07F, 0.12F, Front), cut(0.58F, 0.02F, 0.03F, Front)},
                      6, laidToward(toFront, middle));
        model.addPart(cone(middle + Vec3(0, 0.15F, 0.08F), {0.02F, 0.2F, 0.4F}, rgb(0xf0e6d2), 4),
                      {});
        addEyes(model, middle + Vec3(0.08F, 0.03F, 0.41F));
        return model;
    }();
    return built;
}

Pose flying(float phase, float pitch) {
    Pose pose = pitched(bird(), pitch);
    const float beat = 0.65F * std::sin(2 * pi * phase);
    const float lag = 0.45F * std::sin(2 * pi * phase - 1);
    pose[LeftWing].rotation = glm::angleAxis(beat, toFront);
    pose[LeftWingtip].rotation = glm::angleAxis(lag, toFront);
    pose[RightWing].rotation = glm::angleAxis(-beat, toFront);
    pose[RightWingtip].rotation = glm::angleAxis(-lag, toFront);
    return pose;
}

Pose swimming(float phase, float pitch) {
    Pose pose = pitched(fish(), pitch);
    pose[Back].rotation = glm::angleAxis(0.3F * std::sin(2 * pi * phase), toTop);
    pose[Tail].rotation = glm::angleAxis(0.5F * std::sin(2 * pi * phase - 1), toTop);
    return pose;
}

} // namespace populace
