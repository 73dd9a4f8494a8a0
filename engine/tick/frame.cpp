#include "tick/frame.h"

namespace populace {

std::string_view nameOf(Mode mode) {
    constexpr std::array names = {"calm", "attracted", "scared", "visitor", "absent"};
    return names.at(static_cast<std::size_t>(mode));
}

std::string_view nameOf(Action action) {
    constexpr std::array names = {"", "perform", "wave", ""};
    return names.at(static_cast<std::size_t>(action));
}

std::string_view nameOf(Event::Kind kind) {
    constexpr std::array names = {"bump", "no_way", "feeling_changed"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace populace
