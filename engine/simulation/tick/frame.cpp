#include "tick/frame.h"

#include "core/language.h"
#include "core/text.h"

namespace populace {

Form usualFormOf(Locomotion travel) {
    constexpr std::array usual{Form::Humanoid, Form::Bird, Form::Fish};
    return usual.at(static_cast<std::size_t>(travel));
}

Form Profile::form() const {
    return style->looks.character.empty() ? style->looks.form.value_or(usualFormOf(body.travel))
                                          : Form::Humanoid;
}

std::string_view nameOf(Mode mode) {
    constexpr std::array names = {"calm", "attracted", "scared", "visitor", "absent"};
    return names.at(static_cast<std::size_t>(mode));
}

std::string_view nameOf(Action action) {
    constexpr std::array names = {"", "perform", "gesture", ""};
    return names.at(static_cast<std::size_t>(action));
}

std::string_view nameOf(Event::Kind kind) {
    constexpr std::array names = {"bump",    "no_way", "feeling_changed", "stuck",
                                  "arrived", "left",   "held_back",       "limit_reached"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string describeHoldUp(const Event& event) {
    return event.kind == Event::Kind::HeldBack
               ? say("{} is holding its people back, since there is no room for them there; clear "
                     "it, widen it, or lower its rate",
                     inQuotes(event.stream))
               : say("{} has stopped at its limit of {:.0f} inhabitants; give them a sink that "
                     "they can "
                     "reach, or raise its limit",
                     inQuotes(event.stream), event.amount);
}

} // namespace populace
