#include "bodies/person.h"

#include "anim/humanoid.h"

namespace populace {
namespace {

using Rings = std::vector<std::pair<Ring, Binding>>;

constexpr Colour white = rgb(0xffffff);
constexpr float shoulderHeight = 1.34F;
constexpr float shoulderOut = 0.175F;
constexpr float hipOut = 0.088F;

Binding on(Bone bone, Paint paint) {
    return {bone, bone, 0, paint};
}

Binding at(Bone bone, Bone other, Paint paint) {
    return {bone, other, 0.5F, paint};
}

Ring ring(float height, float across, float deep, float forward = 0) {
    return {{0, height, forward}, {across, deep}};
}

void addRig(Model& model) {
    model.addJoint("hips", noJoint, {0, 0.92F, 0});
    model.addJoint("spine", Hips, {0, 1.02F, 0});
    model.addJoint("chest", Spine, {0, 1.17F, 0});
    model.addJoint("neck", Chest, {0, 1.39F, 0});
    model.addJoint("head", Neck, {0, 1.46F, 0});
    const auto addLimb = [&](const std::string& side, std::array<const char*, 3> names, int parent,
                             const std::array<Vec3, 3>& places) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            model.addJoint(side + names.at(i), parent,
                           places.at(i) * Vec3(side == "left" ? 1 : -1, 1, 1));
            parent = static_cast<int>(model.rig.size()) - 1;
        }
    };
    for (const char* side : {"left", "right"}) {
        addLimb(side, {"UpperArm", "LowerArm", "Hand"}, Chest,
                {{{shoulderOut, shoulderHeight, 0},
                  {shoulderOut + 0.27F, shoulderHeight, 0},
                  {shoulderOut + 0.51F, shoulderHeight, 0}}});
    }
    for (const char* side : {"left", "right"}) {
        addLimb(side, {"UpperLeg", "LowerLeg", "Foot"}, Hips,
                {{{hipOut, 0.87F, 0}, {hipOut, 0.47F, 0}, {hipOut, 0.08F, 0}}});
    }
}

void addTrunk(Model& model) {
    model.addLimb(Rings{{ring(0.80F, 0.12F, 0.08F), on(Hips, Paint::Bottom)},
                        {ring(0.87F, 0.172F, 0.112F), on(Hips, Paint::Bottom)},
                        {ring(0.97F, 0.16F, 0.105F), on(Hips, Paint::Bottom)}},
                  8);
    model.addLimb(Rings{{ring(0.93F, 0.182F, 0.124F), on(Hips, Paint::Top)},
                        {ring(1.07F, 0.155F, 0.11F), on(Spine, Paint::Top)},
                        {ring(1.24F, 0.178F, 0.122F, 0.006F), on(Chest, Paint::Top)},
                        {ring(1.36F, 0.19F, 0.095F), on(Chest, Paint::Top)},
                        {ring(1.41F, 0.075F, 0.06F), on(Chest, Paint::Top)}},
                  8);
    model.addLimb(Rings{{ring(1.39F, 0.05F, 0.05F), at(Chest, Neck, Paint::Skin)},
                        {ring(1.49F, 0.046F, 0.046F), on(Head, Paint::Skin)}},
                  6);
}

void addHead(Model& model) {
    const Binding skin = on(Head, Paint::Skin);
    const Binding hair = on(Head, Paint::Hair);
    model.addLimb(Rings{{ring(1.445F, 0.045F, 0.045F, 0.035F), skin},
                        {ring(1.49F, 0.098F, 0.098F, 0.016F), skin},
                        {ring(1.57F, 0.118F, 0.12F, 0.006F), skin},
                        {ring(1.66F, 0.108F, 0.11F, 0.004F), skin}},
                  10);
    model.addLimb(Rings{{ring(1.50F, 0.085F, 0.06F, -0.055F), hair},
                        {ring(1.58F, 0.127F, 0.1F, -0.036F), hair},
                        {ring(1.645F, 0.13F, 0.136F, -0.002F), hair},
                        {ring(1.695F, 0.1F, 0.108F, -0.004F), hair},
                        {ring(1.725F, 0.045F, 0.05F, -0.008F), hair}},
                  10);
    model.addPart(cone({0, 1.535F, 0.118F}, {0.038F, 0.05F, 0.05F}, white, 4), skin);
    model.addPart(box({0, 1.503F, 0.108F}, {0.044F, 0.008F, 0.012F}, rgb(0x8a3b34)),
                  on(Head, Paint::Fixed));
    for (const float side : {1.F, -1.F}) {
        model.addPart(box({side * 0.046F, 1.567F, 0.112F}, {0.022F, 0.032F, 0.016F}, rgb(0x241c1a)),
                      on(Head, Paint::Fixed));
    }
}

void addArm(Model& model, const Limb& arm) {
    // It is built upward from the shoulder, and then laid along the arm.
    const Transform place{{arm.along.x * shoulderOut, shoulderHeight, 0},
                          glm::angleAxis(-arm.along.x * pi / 2, toFront)};
    model.addLimb(Rings{{ring(-0.045F, 0.03F, 0.04F), on(arm.upper, Paint::Top)},
                        {ring(0.01F, 0.058F, 0.062F), on(arm.upper, Paint::Top)},
                        {ring(0.2F, 0.052F, 0.054F), on(arm.upper, Paint::Top)}},
                  6, place);
    model.addLimb(Rings{{ring(0.19F, 0.04F, 0.042F), on(arm.upper, Paint::Skin)},
                        {ring(0.27F, 0.042F, 0.044F), at(arm.upper, arm.lower, Paint::Skin)},
                        {ring(0.34F, 0.04F, 0.042F), on(arm.lower, Paint::Skin)},
                        {ring(0.5F, 0.026F, 0.03F), on(arm.lower, Paint::Skin)},
                        {ring(0.57F, 0.024F, 0.047F), on(arm.end, Paint::Skin)},
                        {ring(0.65F, 0.014F, 0.03F), on(arm.end, Paint::Skin)}},
                  6, place);
}

void addLeg(Model& model, const Limb& leg, float side) {
    const Vec3 out(side * hipOut, 0, 0);
    model.addLimb(Rings{{ring(0.085F, 0.047F, 0.05F), on(leg.lower, Paint::Bottom)},
                        {ring(0.38F, 0.062F, 0.066F), on(leg.lower, Paint::Bottom)},
                        {ring(0.47F, 0.064F, 0.068F), at(leg.upper, leg.lower, Paint::Bottom)},
                        {ring(0.56F, 0.07F, 0.074F), on(leg.upper, Paint::Bottom)},
                        {ring(0.89F, 0.085F, 0.096F), on(leg.upper, Paint::Bottom)}},
                  6, {out});
    const std::array shoe{Ring{out + Vec3(0, 0, 0.05F), {0.048F, 0.115F}},
                          Ring{out + Vec3(0, 0.04F, 0.048F), {0.048F, 0.11F}},
                          Ring{out + Vec3(0, 0.1F, 0), {0.038F, 0.05F}}};
    model.addPart(loft(shoe, 4, rgb(0x3a2c25)), on(leg.end, Paint::Fixed));
}

} // namespace

const Model& person() {
    static const Model built = [] {
        Model model{.size = 1.72F};
        addRig(model);
        addTrunk(model);
        addHead(model);
        addArm(model, leftArm);
        addArm(model, rightArm);
        addLeg(model, leftLeg, 1);
        addLeg(model, rightLeg, -1);
        return model;
    }();
    return built;
}

} // namespace populace
