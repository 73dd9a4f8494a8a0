#include "anim/humanoid.h"
#include "anim/poser.h"
#include "bodies/face.h"

namespace populace {
namespace {

/// Adds the part of a sphere between two angles from its top, rotated so that the top points along
/// `pole`.
void addCap(Skin& skin, float radius, Vec2 angles, const Vec3& pole, const SkinBinding& binding,
            Colour tint) {
    const auto bands = static_cast<std::uint32_t>(1.7F * (angles.y - angles.x)) + 1;
    const Quat turn = aimRotation(toTop, toLeft, pole, toLeft);
    const std::size_t first = skin.mesh.triangles.size();
    constexpr std::uint32_t sides = 12;
    skin.addSurface(
        sides, bands,
        [&](float heading, float fraction) {
            return std::pair(turn * Ellipsoid{.radii = Vec3(radius)}.at(
                                        heading, pi / 2 - glm::mix(angles.y, angles.x, fraction)),
                             binding);
        },
        tint);
    skin.mesh.triangles.resize(first + 2 * sides * bands); // Its ends stay open.
}

/// Adds a strip for `parabolaTransform` to bend. Its rows lie at two fractions of its thickness,
/// which tapers to the ends.
void addStrip(Skin& skin, Vec2 rows, float reach, float taper, const SkinBinding& binding,
              Colour tint) {
    constexpr std::uint32_t columns = 8;
    Mesh strip;
    for (std::uint32_t column = 0; column <= columns; ++column) {
        const float along = reach * -cosine(pi * static_cast<float>(column) / columns);
        const float thickness = std::sqrt(std::max(1 - taper * square(along), 0.F));
        for (const float row : {rows.x, rows.y}) {
            strip.vertices.push_back({{along, square(along), row * thickness}, tint});
        }
        if (column < columns) {
            const std::uint32_t top = 2 * column;
            strip.triangles.insert(strip.triangles.end(),
                                   {{top, top + 1, top + 3}, {top, top + 3, top + 2}});
        }
    }
    skin.add(strip, binding);
}

void addSide(Skin& skin, std::uint8_t first) {
    // Everything on one side is lit as its eye's socket is, and so matches the skin round it.
    const auto moved = [&](FaceJoint joint, Paint paint = Paint::Fixed) {
        return SkinBinding{static_cast<std::uint8_t>(first + joint), first, 0, paint};
    };
    addCap(skin, 1, {0, 1.9F}, toFront, moved(Socket), rgb(0xfffdf6));
    addCap(skin, 1.03F, {0.3F, 0.76F}, toFront, moved(Iris, Paint::Top), white);
    addCap(skin, 1.04F, {0, 0.47F}, toFront, moved(Iris), rgb(0x1a1214));
    addCap(skin, 1.06F, {0, 0.17F}, {0.27F, 0.3F, 1}, moved(Iris), white);
    addCap(skin, 1.13F, {0, pi / 2 - 0.15F}, toTop, moved(UpperLid, Paint::Skin), rgb(0xf8f0ec));
    addCap(skin, 1.13F, {pi / 2 - 0.15F, pi / 2 + 0.03F}, toTop, moved(UpperLid), ink);
    addCap(skin, 1.1F, {0, pi / 2}, -toTop, moved(LowerLid, Paint::Skin), white);
    addStrip(skin, {-0.5F, 0.5F}, 1, 0.8F, moved(Brow, Paint::Hair), rgb(0xa8a0a0));
    addCap(skin, 1, {0, pi / 2}, toFront, moved(Cheek, Paint::Bottom), white);
}

} // namespace

const Skin& faceSkin() {
    static const Skin built = [] {
        Skin skin;
        addSide(skin, 0);
        addSide(skin, JointsInSide);
        addStrip(skin, {0, 1}, 1, 0.96F, {Lips, Chin}, rgb(0x5a2024));
        addStrip(skin, {0.04F, 0.3F}, 0.82F, 0.96F, {Teeth, Chin}, rgb(0xfffdf6));
        addStrip(skin, {0.68F, 0.94F}, 0.5F, 0.96F, {Teeth, Chin}, rgb(0xdc6a68));
        return skin;
    }();
    return built;
}

Skin lowDetailFace(const FaceLayout& plan, std::uint8_t head) {
    Skin skin;
    for (const float side : {1.F, -1.F}) {
        const Vec3 size = plan.eyeRadius * Vec3(1.1F, 1.4F, 0.7F);
        const Vec3 base = plan.skull.at(side * plan.eye.x, plan.eye.y) - Vec3(0, size.y / 2, 0);
        skin.add(cylinder(base, size, ink, 3), bindTo(head));
    }
    return skin;
}

} // namespace populace
