#include "tick/frame.h"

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
    constexpr std::array names = {"bump", "no_way", "feeling_changed", "stuck"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace populace
