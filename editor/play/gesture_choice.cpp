#include "play/gesture_choice.h"

#include "asset/playback.h"

namespace populace {

std::vector<GestureChoice> ownGesturesOf(const Asset* avatar) {
    std::vector<GestureChoice> choices;
    const std::size_t count = avatar != nullptr ? avatar->gestureTable.gestures.size() : 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(count, UINT8_MAX); ++i) {
        const NamedGesture& gesture = avatar->gestureTable.gestures[i];
        const auto stock = std::ranges::find(gestureNames(), gesture.stock, &Name::key);
        if (gesture.listed) {
            choices.push_back(
                {gesture.name,
                 {.gesture = stock != gestureNames().end()
                                 ? static_cast<Gesture>(stock - gestureNames().begin())
                                 : Gesture::Wave,
                  .assetGesture = static_cast<std::uint8_t>(i + 1),
                  .seconds = static_cast<float>(gestureDuration(*avatar, gesture).value_or(0))}});
        }
    }
    return choices;
}

} // namespace populace
