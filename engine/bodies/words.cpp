#include "bodies/words.h"

namespace populace {

const std::vector<Name>& moodNames() {
    static const std::vector<Name> names = {
        {"neutral", "Neutral"}, {"happy", "Happy"}, {"adoring", "Adoring"},     {"shy", "Shy"},
        {"afraid", "Afraid"},   {"angry", "Angry"}, {"surprised", "Surprised"}, {"sad", "Sad"}};
    return names;
}

const std::vector<Name>& gestureNames() {
    static const std::vector<Name> names = {
        {"wave", "Wave"},   {"bow", "Bow"},     {"clap", "Clap"}, {"nod", "Nod"},
        {"point", "Point"}, {"speak", "Speak"}, {"kick", "Kick"}};
    return names;
}

} // namespace populace
