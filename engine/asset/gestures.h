#pragma once

#include "asset/asset.h"

namespace populace {

// The keys of the stock motions that are no gestures.
inline const std::string stockWalk = "walk";
inline const std::string stockStand = "stand";

/// The key of the stock motion that a name means, such as "wave" for "Hello" and "walk" for
/// "Armature|Walking_A". Empty if it means none.
std::string stockMotionFor(std::string_view name);

/// Adds a gesture under a name that no other has, with the stock motion that the name means.
NamedGesture& addGesture(GestureTable& table, std::string_view name);

/// Where the table names none for moving or for standing, it goes by the gestures' names.
void chooseGaits(GestureTable& table);

/// For a format in which each clip is a gesture.
GestureTable gesturesOfClips(std::span<const Clip> clips);

/// A stock body's, in the order of their enum.
const GestureTable& stockGestures();

/// What the wearer of an asset chooses from: its own, or the stock ones if it lists none. The asset
/// is null for a stock body.
const GestureTable& availableGestures(const Asset* worn);

/// By its name, or else by the stock motion that it stands for. Null if there is none.
const NamedGesture* findGesture(const GestureTable& table, std::string_view name);

} // namespace populace
