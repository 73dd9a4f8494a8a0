#pragma once

#include "tick/frame.h"

#include <utility>

namespace populace::net {

/// The kinds of entity in a frame.
enum class EntityKind : std::uint8_t { Figure, Prop, Body, Food, String };

/// An entity's kind, and its index among those of that kind.
using EntityKey = std::uint32_t;
constexpr unsigned entityIndexBits = 24;

constexpr EntityKey keyOf(EntityKind kind, std::size_t index) {
    return static_cast<EntityKey>(kind) << entityIndexBits | static_cast<EntityKey>(index);
}
constexpr EntityKind entityKindOf(EntityKey key) {
    return static_cast<EntityKind>(key >> entityIndexBits);
}
constexpr std::uint32_t indexOf(EntityKey key) {
    return key & ((1U << entityIndexBits) - 1);
}

constexpr float stepsPerMetre = 128;
constexpr float stepsPerSpeed = 16;
constexpr std::size_t maxExtraBytes = 640;

/// One entity at one tick, quantized to integers.
struct EntityState {
    /// Those before `Y` change all the time, and the rest seldom. A heading has 256 steps.
    enum Field : std::uint8_t {
        X,
        Z,
        SpeedX,
        SpeedZ,
        Heading,
        Gaze,
        Y,
        SpeedY,
        KindSpecific,
        FieldCount = 16
    };

    std::array<std::int32_t, FieldCount> numbers{};
    /// Bytes that change more seldom still, such as an id or what is said. Null for none.
    std::shared_ptr<const std::string> extra;

    Vec3 position() const;
    Vec3 velocity() const;
};

EntityState entityStateOf(const Figure& figure, const AgentActivity* activity);
EntityState entityStateOf(const PropPose& prop);
EntityState entityStateOf(const BodyPose& body);
EntityState entityStateOf(const FoodPellet& pellet);
EntityState entityStateOf(const std::array<Vec3, 2>& string);

/// Adds an entity to a frame, extrapolated by `age` seconds. The state is untrusted, and the frame
/// must have all its figures already. Entities must come in the order of their keys.
void addEntityToFrame(Frame& frame, EntityKey key, const EntityState& entity, float age);

} // namespace populace::net
