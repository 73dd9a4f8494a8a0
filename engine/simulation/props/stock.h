#pragma once

#include "asset/shapes.h"
#include "props/prop_geometry.h"
#include "world/original_ids.h"

// The props that need no model file. Each stands at the origin and faces +Z. Details that the
// author did not set are chosen at random, seeded by its original id.

namespace populace::stock {

constexpr Colour timber = rgb(0xb07a52);
constexpr Colour oak = rgb(0x6e4a34);
constexpr Colour stone = rgb(0xcfc3ad);
constexpr Colour iron = rgb(0x3d4446);
constexpr Colour linen = rgb(0xfbf2de);

inline Colour pickColour(const Prop& prop, std::string_view part,
                         std::initializer_list<std::uint32_t> choices) {
    return rgb(std::data(choices)[Random()[originalIdOf(prop)][part].bits() % choices.size()]);
}

PropGeometry house(const Prop& prop);
PropGeometry tower(const Prop& prop);
PropGeometry gate(const Prop& prop);

PropGeometry tree(const Prop& prop);
PropGeometry stall(const Prop& prop);
PropGeometry bench(const Prop& prop);
PropGeometry lamp(const Prop& prop);

PropGeometry water(const Prop& prop);
PropGeometry fountain(const Prop& prop);

} // namespace populace::stock
