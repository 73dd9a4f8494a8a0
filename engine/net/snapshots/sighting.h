#pragma once

#include "tick/frame.h"

#include <utility>

namespace populace::net {

/// The kinds of thing that a frame shows.
enum class Subject : std::uint8_t { Figure, Prop, Body, String };

/// A subject, and its index among those of its kind.
using Key = std::uint32_t;

constexpr Key keyOf(Subject subject, std::size_t index) {
    return static_cast<Key>(subject) << 24U | static_cast<Key>(index);
}
constexpr Subject subjectOf(Key key) {
    return static_cast<Subject>(key >> 24U);
}
constexpr std::uint32_t indexOf(Key key) {
    return key & 0xffffffU;
}

constexpr float stepsPerMetre = 128;
constexpr float stepsPerSpeed = 16;
constexpr std::size_t longestExtra = 640;

/// One thing at one tick, in whole numbers.
struct Sighting {
    /// Those before `Y` change all the time, and the rest seldom. A heading has 256 steps.
    enum Field : std::uint8_t { X, Z, SpeedX, SpeedZ, Heading, Gaze, Y, SpeedY, Own, Fields = 15 };

    std::array<std::int32_t, Fields> numbers{};
    /// Bytes that change more seldom still, such as an id or what is said. Null for none.
    std::shared_ptr<const std::string> extra;

    Vec3 position() const;
    Vec3 velocity() const;
};

Sighting sightingOf(const Figure& figure, const Conduct* conduct);
Sighting sightingOf(const PropPose& prop);
Sighting sightingOf(const BodyPose& body);
Sighting sightingOf(const std::array<Vec3, 2>& string);

/// Puts a thing in a frame, moved on by `age` seconds. It trusts nothing in the sighting, and the
/// frame must have all its figures already. Things must come in the order of their keys.
void addTo(Frame& frame, Key key, const Sighting& sighting, float age);

} // namespace populace::net
