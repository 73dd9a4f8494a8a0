#include "bodies/face.h"

#include "anim/humanoid.h"
#include "anim/poser.h"

namespace populace {
namespace {

Ellipsoid inflated(Ellipsoid shape, float fraction) {
    shape.radii *= 1 + fraction;
    return shape;
}

/// A transform that lies on the surface, with Z along the normal.
Affine surfaceFrame(const Ellipsoid& shape, Vec2 angles, const Vec3& size) {
    const Vec3 point = shape.at(angles.x, angles.y);
    const Vec3 out = glm::normalize((point - shape.centre) / (shape.radii * shape.radii));
    const Vec3 left = glm::normalize(glm::cross(toTop, out));
    return {left * size.x, glm::cross(out, left) * size.y, out * size.z, point};
}

Affine composeAffine(const Affine& outer, const glm::mat3& inner) {
    return outer * glm::mat4(inner);
}

/// Takes (u, u², v) to the parabola through three points, and `v` times `down` from it.
Affine parabolaTransform(const Vec3& right, const Vec3& middle, const Vec3& left,
                         const Vec3& down) {
    return {(left - right) / 2.F, (left + right) / 2.F - middle, down, middle};
}

Affine irisIn(const Affine& socket, const Expression& expression, Vec2 glance) {
    const Vec2 aim = glm::clamp(glance, Vec2(-0.75F, -0.5F), Vec2(0.75F, 0.5F));
    // A wider iris would sink into the ball, so the middle stays put and its rim comes forward.
    const float size = 1 + 0.2F * expression.pupils;
    const float depth = std::max(square(size), 0.1F);
    const glm::mat3 turn = glm::mat3_cast(turned(aim.x, toTop) * turned(-aim.y, toLeft));
    return socket * glm::mat4(Affine(turn[0] * size, turn[1] * size, turn[2] * depth,
                                     turn[2] * 1.03F * (1 - depth)));
}

void placeSide(std::span<Affine> joints, const FaceLayout& plan, const Expression& expression,
               Vec2 glance, float side) {
    const Vec2 eye(side * plan.eye.x, plan.eye.y);
    const float radius = plan.eyeRadius * (1 + 0.1F * std::max(expression.stare, 0.F));
    joints[Socket] =
        surfaceFrame(inflated(plan.skull, -0.02F), eye, radius * Vec3(0.92F, 1.08F, 0.42F));
    joints[Iris] = irisIn(joints[Socket], expression, {glance.x - 0.35F * eye.x, glance.y});

    const float lower = glm::mix(-1.F, -0.25F, expression.squint);
    const float open = 1 + std::min(expression.stare, 0.F);
    const float upper = glm::mix(-0.3F, 0.8F + 0.5F * std::min(glance.y, 0.F), open) +
                        0.4F * std::max(expression.stare, 0.F);
    const Quat slant = turned(-0.4F * side * expression.worry * open, toFront);
    joints[UpperLid] =
        composeAffine(joints[Socket], glm::mat3_cast(slant * turned(-upper, toLeft)));
    joints[LowerLid] = composeAffine(joints[Socket],
                                     glm::mat3_cast(turned(-glm::mix(-0.3F, lower, open), toLeft)));

    const float span = plan.eyeRadius / plan.skull.radii.x;
    const auto browAt = [&](float along) {
        const float arch = 0.2F * (1 - std::abs(expression.worry)) * (1 - square(along));
        const float height = 1.42F + 0.3F * expression.brows + arch -
                             (0.06F + 0.33F * expression.worry) * along * side;
        return inflated(plan.skull, 0.03F).at(eye.x + along * span * 0.95F, eye.y + height * span);
    };
    joints[Brow] =
        parabolaTransform(browAt(-1), browAt(0), browAt(1),
                          Vec3(0, -1, 0.35F) * (0.3F * plan.eyeRadius * plan.browWeight));
    joints[Cheek] = surfaceFrame(
        inflated(plan.skull, 0.004F), {eye.x * 1.45F, eye.y - 1.45F * span},
        plan.eyeRadius *
            Vec3(Vec2(0.85F, 0.52F) * std::sqrt(std::max(expression.blush, 0.F)), 0.1F));
}

void placeMouth(std::span<Affine> joints, const FaceLayout& plan, const Expression& expression) {
    const float half = plan.mouth.x * (1 + 0.4F * expression.stretch);
    const float curve = plan.mouth.x * (0.22F + 0.42F * expression.smile -
                                        0.12F * std::max(-expression.smile, 0.F));
    const float drop = plan.mouth.x * (0.15F + 0.95F * expression.gape);
    const float upperLip = plan.mouth.y - curve / 2 + drop * (0.35F + 0.15F * expression.smile);
    const auto shaped = [&](float lift) {
        const Ellipsoid surface = inflated(plan.muzzle, lift);
        const float corners = plan.mouth.y + curve / 2 + 0.1F * drop;
        const Vec3 middle = surface.at(0, upperLip);
        return parabolaTransform(surface.at(-half, corners), middle, surface.at(half, corners),
                                 surface.at(0, upperLip - drop) - middle);
    };
    joints[Lips] = shaped(0.02F);
    joints[Teeth] = shaped(glm::mix(0.F, 0.03F, glm::smoothstep(0.05F, 0.18F, expression.gape)));
    joints[Chin] = surfaceFrame(plan.muzzle, {0, 0}, Vec3(1));
}

} // namespace

FaceLayout withGenes(FaceLayout plan, const Genes& genes) {
    plan.eyeRadius *= geneFactor(genes.eyes, 0.2F);
    plan.eye.x *= geneFactor(genes.eyeSpacing, 0.16F);
    plan.mouth.x *= geneFactor(genes.mouth, 0.22F);
    plan.browWeight *= geneFactor(genes.brows, 0.55F);
    return plan;
}

Outfit faceOutfit(const Outfit& body, const Genes& genes) {
    constexpr std::array irises{rgb(0x3d2618), rgb(0x6a4022), rgb(0x96652a), rgb(0x5c7f42),
                                rgb(0x4a7fa8)};
    const auto [skin, hair, top, bottom] = body;
    return {skin, hair, pickByGene(genes.eyeColour, irises), mix(skin, rgb(0xe8504e), 0.38F)};
}

std::vector<Affine> faceJoints(const FaceLayout& plan, const Expression& expression, Vec2 glance) {
    std::vector<Affine> joints(FaceJoints);
    placeSide(joints, plan, expression, glance, 1);
    placeSide(std::span(joints).subspan(JointsInSide), plan, expression, glance, -1);
    placeMouth(joints, plan, expression);
    return joints;
}

} // namespace populace
