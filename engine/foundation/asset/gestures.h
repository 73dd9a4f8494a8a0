#pragma once

#include "asset/asset.h"

namespace populace {

// The keys of the stock motions that are not gestures.
inline const std::string stockWalk = "walk";
inline const std::string stockStand = "stand";

/// The key of the stock motion that a name means, such as "wave" for "Hello" and "walk" for
/// "Armature|Walking_A". Empty if it means none.
std::string stockMotionFor(std::string_view name);

/// What kind of gait a name means, if any.
enum class GaitKind : std::uint8_t { None, Walk, Run, Fly, Swim };
GaitKind gaitKindOf(std::string_view name);

/// Adds a gesture under a unique name, with the stock motion that the name matches.
NamedGesture& addGesture(GestureTable& table, std::string_view name);

/// Picks the moving and standing gestures by their names, where the table does not set them.
void chooseGaits(GestureTable& table);

/// For a format in which each clip is a gesture.
GestureTable gesturesOfClips(std::span<const Clip> clips);

/// Finds a gesture by name, or else by its stock motion. Returns null if there is none.
const NamedGesture* findGesture(const GestureTable& table, std::string_view name);

} // namespace populace
