#include "vocabulary/body_language.h"

#include "core/language.h"

namespace populace {

static_assert(Mood::Last == Mood::Sad && Gesture::Last == Gesture::Kick, "name the new one below");

const std::vector<Name>& moodNames() {
    static const std::vector<Name> names = {
        {"neutral", say("Neutral")},     {"happy", say("Happy")},
        {"adoring", say("Adoring")},     {"shy", say("Shy")},
        {"afraid", say("Afraid")},       {"angry", say("Angry")},
        {"surprised", say("Surprised")}, {"sad", say("Sad")}};
    return names;
}

const std::vector<Name>& gestureNames() {
    static const std::vector<Name> names = {{"wave", say("Wave")},   {"bow", say("Bow")},
                                            {"clap", say("Clap")},   {"nod", say("Nod")},
                                            {"point", say("Point")}, {"speak", say("Speak")},
                                            {"kick", say("Kick")}};
    return names;
}

} // namespace populace
