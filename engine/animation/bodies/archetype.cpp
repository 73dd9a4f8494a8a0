#include "bodies/archetype.h"

#include "anim/humanoid.h"

namespace populace {

const Archetype& archetypeOf(Form form) {
    constexpr std::array stock{humanoid, quadruped, bird, fish};
    return stock.at(static_cast<std::size_t>(form))();
}

Archetype archetypeOf(const Asset& character) {
    Skin skin{character.mesh};
    for (const auto& [joints, weights] : character.skin) {
        const std::uint16_t other = weights[1] > 0 ? joints[1] : joints[0];
        // The stronger joint comes second, since that one rotates the normal.
        skin.bindings.push_back({static_cast<std::uint8_t>(other),
                                 static_cast<std::uint8_t>(joints[0]),
                                 weights[0] / std::max(weights[0] + weights[1], tiny)});
    }
    const Archetype& stock = humanoid();
    return {.rig = character.rig,
            .size = stock.size,
            .head = Head,
            .legs = stock.legs,
            .footLength = stock.footLength,
            .bodies = {std::move(skin)},
            .images = character.images,
            .scaleJoints = [](const Genes&, std::span<Vec3>) {},
            .outfit = stock.outfit,
            .basePose = stock.basePose};
}

} // namespace populace
