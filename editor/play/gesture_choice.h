#pragma once

#include "asset/asset.h"
#include "tick/command.h"

namespace populace {

struct GestureChoice {
    std::string name;
    MakeGesture command;
};

/// The gestures that an avatar lists. `avatar` is null for a stock body, which has none of its own.
std::vector<GestureChoice> ownGesturesOf(const Asset* avatar);

} // namespace populace
