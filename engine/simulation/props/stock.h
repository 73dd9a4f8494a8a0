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

inline void addSolid(PropGeometry& geometry, const Mesh& mesh) {
    append(geometry.visible, mesh);
    geometry.solids.push_back(mesh);
}

inline void addFloor(PropGeometry& geometry, const Mesh& mesh) {
    append(geometry.visible, mesh);
    geometry.floors.push_back(mesh);
}

/// A beam with upright sides and ends, whose top runs between two points.
Mesh beam(const Vec3& from, const Vec3& to, Vec2 section, Colour colour);
/// Adds a flight of steps that rises toward +Z and fills a box, whose base is centred on `base`.
void addFlight(PropGeometry& geometry, const Vec3& base, const Vec3& size, Colour colour);
/// Adds a handrail on posts, above the line between two points of a floor.
void addRailing(PropGeometry& geometry, const Vec3& from, const Vec3& to, Colour colour);

constexpr float storey = 2.9F;

/// Its ridge runs along X. The tiles overhang a gable of the wall's colour.
Mesh gabledRoof(Vec2 plan, float eaves, Colour wall, Colour tiles);
Colour plasterOf(const Prop& prop);
Colour tilesOf(const Prop& prop);

PropGeometry house(const Prop& prop);
PropGeometry tower(const Prop& prop);
PropGeometry gate(const Prop& prop);
PropGeometry openHouse(const Prop& prop);

/// They rise toward +Z.
PropGeometry stairs(const Prop& prop);
PropGeometry platform(const Prop& prop);
/// Its rows face +Z.
PropGeometry grandstand(const Prop& prop);
/// It spans along Z.
PropGeometry bridge(const Prop& prop);

PropGeometry tree(const Prop& prop);
PropGeometry stall(const Prop& prop);
PropGeometry bench(const Prop& prop);
PropGeometry lamp(const Prop& prop);

PropGeometry water(const Prop& prop);
PropGeometry fountain(const Prop& prop);

} // namespace populace::stock
