#pragma once

#include "core/serialize.h"
#include "tick/command.h"

// Serialization of commands, for takes and the network. The target inhabitant and an
// `UpdateProject`'s project are left out.

namespace populace {

// clang-format off
inline auto membersOf(Genes& it) {
    return std::tie(it.height, it.build, it.shoulders, it.legs, it.arms, it.head, it.face, it.eyes,
                    it.eyeSpacing, it.brows, it.nose, it.mouth, it.ears, it.hair, it.clothes,
                    it.skinColour, it.hairColour, it.eyeColour, it.topColour, it.bottomColour);
}
inline auto membersOf(Placement& it)   { return std::tie(it.position, it.heading); }
inline auto membersOf(Appearance& it)       { return std::tie(it.name, it.wears, it.genes); }

inline auto membersOf(Enter& it)       { return std::tie(it.id, it.wears, it.at); }
inline auto membersOf(Steer& it)       { return std::tie(it.velocity, it.heading); }
inline auto membersOf(MakeGesture& it) { return std::tie(it.gesture, it.assetGesture, it.seconds); }
inline auto membersOf(SetMood& it)    { return std::tie(it.mood); }
inline auto membersOf(Leave&)          { return std::tie(); }
inline auto membersOf(UpdateProject&)         { return std::tie(); }
inline auto membersOf(Possess& it)     { return std::tie(it.agent); }
inline auto membersOf(Unpossess&)          { return std::tie(); }
inline auto membersOf(Forget& it)      { return std::tie(it.agent); }
inline auto membersOf(SetAppearance& it)       { return std::tie(it.appearance); }
inline auto membersOf(Say& it)         { return std::tie(it.text); }
inline auto membersOf(Carry&)          { return std::tie(); }
inline auto membersOf(Build& it)       { return std::tie(it.cell, it.colour); }
inline auto membersOf(Demolish& it)    { return std::tie(it.builder); }
inline auto membersOf(RestoreState& it)   { return std::tie(it.savedState); }
inline auto membersOf(Feed&)           { return std::tie(); }
// clang-format on

} // namespace populace
