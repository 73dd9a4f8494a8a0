#include "play/gesture_choice.h"

#include "asset/playback.h"

namespace populace {

std::vector<GestureChoice> ownGesturesOf(const Asset* worn) {
    std::vector<GestureChoice> choices;
    const std::size_t count = worn != nullptr ? worn->gestureTable.gestures.size() : 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(count, UINT8_MAX); ++i) {
        const NamedGesture& gesture = worn->gestureTable.gestures[i];
        const auto stock = std::ranges::find(gestureNames(), gesture.stock, &Name::key);
        if (gesture.listed) {
            choices.push_back(
                {gesture.name,
                 {.gesture = stock != gestureNames().end()
                                 ? static_cast<Gesture>(stock - gestureNames().begin())
                                 : Gesture::Wave,
                  .own = static_cast<std::uint8_t>(i + 1),
                  .seconds = static_cast<float>(secondsOf(*worn, gesture).value_or(0))}});
        }
    }
    return choices;
}

} // namespace populace
