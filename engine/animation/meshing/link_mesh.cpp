#include "meshing/link_mesh.h"

#include "props/stock.h"

namespace populace {
namespace {

constexpr Colour steel = rgb(0xaab2b6);
constexpr float carHeight = 2.3F;

// These three start at the origin, and end at `top`, which is toward +Z.

Mesh ladderMesh(const Vec3& top) {
    constexpr float ahead = 0.3F; // Of the climber.
    constexpr float halfWidth = 0.26F;
    constexpr float rungSpacing = 0.28F;
    Mesh mesh;
    for (const float x : {halfWidth, -halfWidth}) {
        append(mesh, box({x, 0, ahead}, {0.05F, top.y + 1, 0.07F}, stock::iron));
        append(mesh, box({x, top.y + 0.95F, ahead + 0.25F}, {0.05F, 0.05F, 0.5F}, stock::iron));
        append(mesh, box({x, top.y, ahead + 0.5F}, {0.05F, 1, 0.05F}, stock::iron));
    }
    const int rungs = std::min(static_cast<int>(top.y / rungSpacing), 1000);
    for (int rung = 0; rung < rungs; ++rung) {
        append(mesh, box({0, top.y - rungSpacing * static_cast<float>(rung) - 0.04F, ahead},
                         {2 * halfWidth, 0.04F, 0.04F}, steel));
    }
    if (top.z > ahead) {
        append(mesh, box({0, top.y - 0.04F, (ahead + top.z) / 2},
                         {2 * halfWidth, 0.05F, top.z - ahead}, steel));
    }
    return mesh;
}

Mesh escalatorMesh(const Vec3& top) {
    constexpr float halfWidth = 0.55F;
    const int steps = std::clamp(static_cast<int>(top.z / 0.35F), 1, 1000);
    const Vec3 step = top / static_cast<float>(steps);
    Mesh mesh = stock::beam({0, -0.1F, 0}, top - Vec3(0, 0.1F, 0), {2 * halfWidth, 0.45F}, steel);
    for (int i = 0; i <= steps; ++i) {
        append(mesh, box(step * static_cast<float>(i) - Vec3(0, step.y + 0.03F, 0),
                         {2 * halfWidth - 0.02F, step.y + 0.05F, step.z},
                         mix(stock::iron, steel, i % 2 == 0 ? 0.25F : 0.4F)));
    }
    for (const float x : {halfWidth + 0.05F, -halfWidth - 0.05F}) {
        const Vec3 side(x, 0.9F, 0);
        const Vec3 rail(x, 0.96F, 0);
        append(mesh, stock::beam(side, top + side, {0.1F, 1.45F}, steel));
        append(mesh, stock::beam(rail, top + rail, {0.13F, 0.07F}, stock::iron));
    }
    return mesh;
}

/// Four posts, which lean if the ends are not one above the other.
Mesh shaftMesh(const Vec3& bottom, const Vec3& top) {
    constexpr float reach = PlacedLink::carReach + 0.07F;
    constexpr float headroom = carHeight + 0.2F;
    const Vec2 post(0.06F);
    Mesh mesh =
        box(top + Vec3(0, headroom, 0), {2 * reach + 0.2F, 0.12F, 2 * reach + 0.2F}, stock::iron);
    for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
        const Vec3 out = atHeight(corner * reach, 0);
        append(mesh, loft(std::array{Ring{bottom + out, post}, Ring{top + out, post},
                                     Ring{top + out + Vec3(0, headroom, 0), post}},
                          4, stock::iron));
    }
    return mesh;
}

} // namespace

Mesh linkMesh(const PlacedLink& link) {
    const bool rises = link.ends[0].y < link.ends[1].y;
    const Vec3& bottom = link.ends.at(rises ? 0 : 1);
    const Vec3& top = link.ends.at(rises ? 1 : 0);
    if (link.kind == LinkKind::Lift) {
        return shaftMesh(bottom, top);
    }
    const Vec2 run = onGround(top - bottom);
    const Vec3 end(0, top.y - bottom.y, glm::length(run));
    return placedAt(link.kind == LinkKind::Ladder ? ladderMesh(end) : escalatorMesh(end), bottom,
                    headingOf(run));
}

Mesh liftCarMesh() {
    constexpr float side = 2 * PlacedLink::carReach;
    constexpr Colour brass = rgb(0xc99a45);
    Mesh mesh = box({0, -0.1F, 0}, {side, 0.13F, side}, steel);
    append(mesh, box({0, carHeight, 0}, {side, 0.08F, side}, brass));
    for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
        append(mesh, box(atHeight(corner * (PlacedLink::carReach - 0.06F), 0),
                         {0.1F, carHeight, 0.1F}, brass));
    }
    return mesh;
}

} // namespace populace
