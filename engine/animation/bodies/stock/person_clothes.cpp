#include "bodies/stock/person.h"

namespace populace::person {
namespace {

constexpr Colour leather = rgb(0x54392c);
constexpr Colour linen = rgb(0xf6ecd6);
constexpr Colour cuff = rgb(0xd2ccc8);

enum class Trim : std::uint8_t { Belt, Stripes, Bib, Buttons, Scarf };

struct Clothes {
    float sleeve = 0;   ///< How far along the arm it reaches.
    float trousers = 0; ///< The height at which they end.
    float hem = 0;      ///< The height at which a skirt or a coat ends, if there is one.
    Trim trim = Trim::Belt;
};

Ring ring(float height, float wide, float deep, float forward = 0) {
    return {{0, height, forward}, {wide, deep}};
}

void addTrunk(Skin& skin, const Clothes& clothes) {
    const Paint waist = clothes.trim == Trim::Bib ? Paint::Bottom : Paint::Top;
    const Paint stripe = clothes.trim == Trim::Stripes ? Paint::Fixed : Paint::Top;
    const Colour tint = clothes.trim == Trim::Stripes ? linen : white;
    const bool belt = clothes.trim == Trim::Belt;
    const Paint seat = clothes.hem > 0 ? Paint::Top : Paint::Bottom;
    skin.addLimb({{ring(0.72F, 0.08F, 0.06F), bindTo(Hips, seat)},
                  {ring(0.79F, 0.168F, 0.112F), bindTo(Hips, seat)},
                  {ring(0.88F, 0.166F, 0.12F), bindTo(Hips, seat)},
                  {ring(0.925F, 0.162F, 0.122F),
                   bindBetween(Hips, Spine, belt ? Paint::Fixed : waist), belt ? leather : cuff},
                  {ring(1.F, 0.157F, 0.122F), bindTo(Spine, waist)},
                  {ring(1.06F, 0.158F, 0.12F),
                   bindBetween(Spine, Chest, waist == Paint::Top ? stripe : waist), tint},
                  {ring(1.13F, 0.166F, 0.12F, 0.003F), bindTo(Chest, Paint::Top)},
                  {ring(1.19F, 0.174F, 0.115F, 0.003F), bindTo(Chest, stripe), tint},
                  {ring(1.265F, 0.192F, 0.095F), bindTo(Chest, Paint::Top)},
                  {ring(1.318F, 0.1F, 0.07F), bindTo(Chest, Paint::Top)},
                  {ring(1.33F, 0.06F, 0.056F), bindTo(Chest, Paint::Top), cuff}},
                 12);
    skin.addLimb({{ring(1.3F, 0.05F, 0.05F), bindBetween(Chest, Neck, Paint::Skin)},
                  {ring(1.41F, 0.047F, 0.047F), bindTo(Head, Paint::Skin), rgb(0xe8dcd8)}},
                 8);
}

/// At the sides, its front and back quarters share it.
SkinBinding skirtAt(float heading, float depth, Paint paint) {
    const std::uint8_t front = heading > 0 ? LeftFrontSkirt : RightFrontSkirt;
    const auto back = static_cast<std::uint8_t>(front + 1);
    const float behind = glm::smoothstep(-0.3F, 0.3F, -cosine(heading));
    return depth == 0      ? bindTo(Hips, paint)
           : behind > 0.5F ? SkinBinding{front, back, behind, paint}
                           : SkinBinding{back, front, 1 - behind, paint};
}

void addSkirt(Skin& skin, float hem) {
    skin.addSurface(12, 4, [&](float heading, float fraction) {
        const float depth = std::min((1 - fraction) / 0.75F, 1.F);
        const Vec2 radii = fraction == 0 ? Vec2(0.05F)
                                         : Vec2(0.168F, 0.124F) +
                                               std::sqrt(depth) * (0.9F - hem) * Vec2(0.17F, 0.21F);
        return std::pair(atHeight(direction(heading) * radii,
                                  fraction == 0 ? 0.8F : glm::mix(0.885F, hem, depth)),
                         skirtAt(heading, fraction == 0 ? 0 : depth, Paint::Top));
    });
}

void addTrim(Skin& skin, Trim trim) {
    switch (trim) {
    case Trim::Bib:
        skin.add(box({0, 1.02F, 0.11F}, {0.17F, 0.16F, 0.04F}, white),
                 bindTo(Chest, Paint::Bottom));
        for (const float side : {0.075F, -0.075F}) {
            skin.addLimb({{{{side, 1.05F, 0}, {0.018F, 0.116F}}, bindTo(Chest, Paint::Bottom)},
                          {{{side, 1.2F, 0.002F}, {0.018F, 0.114F}}, bindTo(Chest, Paint::Bottom)},
                          {{{side, 1.28F, 0}, {0.018F, 0.092F}}, bindTo(Chest, Paint::Bottom)},
                          {{{side, 1.33F, 0}, {0.018F, 0.05F}}, bindTo(Chest, Paint::Bottom)}},
                         4);
        }
        break;
    case Trim::Buttons:
        for (const float height : {0.96F, 1.07F, 1.18F}) {
            skin.addBall({{0, height, 0.118F}, {0.015F, 0.015F, 0.009F}},
                         bindTo(height < 1 ? Spine : Chest), 5, rgb(0xefc95a));
        }
        break;
    case Trim::Scarf:
        skin.addBall({{0, 1.325F, 0.005F}, {0.105F, 0.042F, 0.1F}}, bindTo(Chest, Paint::Bottom),
                     10);
        skin.addBall({{0.05F, 1.22F, 0.108F}, {0.036F, 0.11F, 0.02F}}, bindTo(Chest, Paint::Bottom),
                     6);
        break;
    default:
        break;
    }
}

void addFingerMesh(Skin& skin, std::size_t side, std::size_t finger) {
    const auto first = static_cast<std::uint8_t>(fingerBone(side, finger, 0));
    const auto second = static_cast<std::uint8_t>(fingerBone(side, finger, 1));
    const float length = finger == LittleFinger ? 0.052F : 0.062F;
    const float radius = finger == Thumb ? 0.015F : 0.0125F;
    skin.addLimb(
        {{ring(-0.016F, radius, radius), bindTo(side == 0 ? LeftHand : RightHand, Paint::Skin)},
         {ring(0.004F, radius, radius), bindTo(first, Paint::Skin)},
         {ring(0.031F, radius, radius), bindBetween(first, second, Paint::Skin)},
         {ring(length - 0.007F, 0.9F * radius, 0.9F * radius), bindTo(second, Paint::Skin)},
         {ring(length, 0, 0), bindTo(second, Paint::Skin)}},
        5, {restPosition(fullBones(), first), Quat(toTop, fingerAxis(side, finger))});
}

void addArm(Skin& skin, const Limb& arm, float sleeve) {
    // It is built upward from the shoulder, and then laid along the arm.
    const Transform place{shoulder * Vec3(arm.along.x, 1, 1),
                          turned(-arm.along.x * pi / 2, toFront)};
    const auto cut = [&](float along, float radius, SkinBinding binding) {
        const bool clothed = along <= sleeve;
        binding.paint = clothed ? Paint::Top : Paint::Skin;
        return LimbSection{{{0, along, 0}, Vec2(radius + (clothed ? 0.009F : 0))}, binding};
    };
    skin.addLimb({cut(-0.045F, 0.008F, bindTo(arm.upper)), cut(-0.022F, 0.034F, bindTo(arm.upper)),
                  cut(0.03F, 0.048F, bindTo(arm.upper)), cut(0.15F, 0.047F, bindTo(arm.upper)),
                  cut(0.16F, 0.044F, bindTo(arm.upper)),
                  cut(0.25F, 0.044F, bindBetween(arm.upper, arm.lower, {})),
                  cut(0.31F, 0.042F, bindTo(arm.lower)), cut(0.44F, 0.034F, bindTo(arm.lower)),
                  cut(0.48F, 0.027F, bindTo(arm.lower))},
                 8, place);
    skin.addBall({place * Vec3(0, 0.517F, 0), {0.054F, 0.026F, 0.048F}},
                 bindTo(arm.end, Paint::Skin), 8);
    for (std::size_t finger = 0; finger < FingerCount; ++finger) {
        addFingerMesh(skin, arm.end == LeftHand ? 0 : 1, finger);
    }
}

void addClothedLeg(Skin& skin, const Limb& leg, float side, float trousers) {
    const Vec3 out(side * hip.x, 0, 0);
    const auto cut = [&](float height, float radius, SkinBinding binding) {
        const bool clothed = height >= trousers;
        binding.paint = clothed ? Paint::Bottom : Paint::Skin;
        return LimbSection{{{0, height, 0}, Vec2(radius + (clothed ? 0.012F : 0))}, binding};
    };
    skin.addLimb({cut(0.09F, 0.039F, bindTo(leg.lower)), cut(0.3F, 0.052F, bindTo(leg.lower)),
                  cut(0.37F, 0.052F, bindTo(leg.lower)),
                  cut(0.435F, 0.056F, bindBetween(leg.upper, leg.lower, {})),
                  cut(0.5F, 0.059F, bindTo(leg.upper)), cut(0.51F, 0.06F, bindTo(leg.upper)),
                  cut(0.77F, 0.073F, bindTo(leg.upper)),
                  cut(0.85F, 0.045F, bindBetween(leg.upper, Hips, {}))},
                 8, {out});
    const SkinBinding shoe = bindTo(leg.end);
    const std::size_t firstOfShoe = skin.bindings.size();
    skin.addLimb({{ring(0, 0.056F, 0.118F, 0.05F), shoe, linen},
                  {ring(0.018F, 0.06F, 0.122F, 0.05F), shoe, linen},
                  {ring(0.062F, 0.054F, 0.108F, 0.042F), shoe, leather},
                  {ring(0.112F, 0.044F, 0.052F), shoe, leather}},
                 8, {out});
    const auto toes = static_cast<std::uint8_t>(toesBone(side > 0 ? 0 : 1));
    for (std::size_t vertex = firstOfShoe; vertex < skin.bindings.size(); ++vertex) {
        if (skin.mesh.vertices[vertex].position.z > restPosition(fullBones(), toes).z + 0.02F) {
            skin.bindings[vertex] = bindTo(toes);
        }
    }
}

void addHead(Skin& skin) {
    skin.addBall(skull, bindTo(Head, Paint::Skin), 20);
    skin.addBall({skull.at(0, -0.22F), {0.024F, 0.022F, 0.028F}}, bindTo(Nose, Paint::Skin), 8,
                 rgb(0xffe6de));
    for (const auto& [ear, side] : {std::pair(LeftEar, 1.F), std::pair(RightEar, -1.F)}) {
        skin.addBall({skull.at(side * pi / 2, -0.1F), {0.032F, 0.042F, 0.018F}},
                     bindTo(ear, Paint::Skin), 8, rgb(0xfff0ea));
    }
}

} // namespace

std::vector<Skin> bodies() {
    constexpr float bare = 1;
    constexpr std::array<Clothes, 7> allClothes{
        {{.sleeve = 0.15F},
         {.sleeve = 0.44F, .trim = Trim::Stripes},
         {.sleeve = 0.15F, .trim = Trim::Bib},
         {.sleeve = 0.15F, .trousers = 0.505F, .trim = Trim::Stripes},
         {.sleeve = 0.44F, .hem = 0.62F, .trim = Trim::Buttons},
         {.sleeve = 0.44F, .hem = 0.45F, .trim = Trim::Scarf},
         {.sleeve = 0.15F, .trousers = bare, .hem = 0.48F}}};
    std::vector<Skin> skins;
    for (const Clothes& clothes : allClothes) {
        Skin& skin = skins.emplace_back();
        addTrunk(skin, clothes);
        addTrim(skin, clothes.trim);
        addHead(skin);
        addArm(skin, leftArm, clothes.sleeve);
        addArm(skin, rightArm, clothes.sleeve);
        addClothedLeg(skin, leftLeg, 1, clothes.trousers);
        addClothedLeg(skin, rightLeg, -1, clothes.trousers);
        if (clothes.hem > 0) {
            addSkirt(skin, clothes.hem);
        }
    }
    return skins;
}

} // namespace populace::person
