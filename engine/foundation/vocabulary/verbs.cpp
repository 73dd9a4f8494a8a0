#include "vocabulary/verbs.h"

#include "core/language.h"

namespace populace {

std::span<const VerbInfo> allVerbs() {
    using enum VerbInfo::Kind;
    using enum VerbInfo::Target;
    constexpr bool startsGroup = true;
    // clang-format off
    static const std::vector<VerbInfo> verbs = {
        {Verb::Wait, {"wait", say("Wait")}, Steering, None, {"seconds", "until", "steadfast"}},
        {Verb::GoTo, {"go_to", say("Go to")}, Steering, Place,
            {"target", "point", "distance", "pace", "seconds", "until", "steadfast"}},
        {Verb::Follow, {"follow", say("Follow")}, Steering, Someone,
            {"target", "distance", "pace", "seconds", "until", "steadfast"}},
        {Verb::Flee, {"flee", say("Flee")}, Steering, Place,
            {"target", "point", "distance", "pace", "seconds", "until", "steadfast"}},
        {Verb::Wander, {"wander", say("Wander")}, Steering, OptionalPoint,
            {"point", "distance", "pace", "seconds", "until", "steadfast"}},
        {Verb::Routine, {"routine", say("Do its routine")}, Steering, None,
            {"seconds", "until", "steadfast"}},
        {Verb::Face, {"face", sayAs("Face", "to turn toward")}, Steering, Place,
            {"target", "point", "steadfast"}, startsGroup},
        {Verb::LookAt, {"look_at", say("Look at")}, Steering, Place,
            {"target", "point", "seconds", "until", "steadfast"}},
        {Verb::Play, {"play", say("Play a clip")}, Acting, None,
            {"clip", "seconds", "until", "steadfast"}},
        {Verb::MakeGesture, {"gesture", say("Gesture")}, Acting, None, {"gesture", "steadfast"}},
        {Verb::Say, {"say", say("Say")}, Acting, None, {"text", "seconds", "until", "steadfast"}},
        {Verb::Sit, {"sit", say("Sit on")}, Acting, Seat,
            {"target", "pace", "steadfast"}, startsGroup},
        {Verb::GetUp, {"get_up", say("Get up")}, Acting, None, {"steadfast"}},
        {Verb::Open, {"open", say("Open")}, Acting, Door, {"target", "pace", "steadfast"}},
        {Verb::Close, {"close", say("Close")}, Acting, Door, {"target", "pace", "steadfast"}},
        {Verb::PickUp, {"pick_up", say("Pick up")}, Acting, Item, {"target", "pace", "steadfast"}},
        {Verb::PutDown, {"put_down", say("Carry and put down")}, Acting, OptionalPlace,
            {"target", "point", "pace", "steadfast"}},
        {Verb::Run, {"run", say("Run a mind")}, Steering, None,
            {"mind", "seconds", "until", "steadfast"}, startsGroup},
        {Verb::Express, {"express", say("Set its expression")}, Instant, None, {"expression"}},
        {Verb::Set, {"set", say("Set a variable")}, Instant, None, {"variable", "value"}},
        {Verb::Signal, {"signal", say("Signal")}, Instant, None, {"signal", "distance"}},
        {Verb::If, {"if", say("If")}, ControlFlow, None, {"when"}, startsGroup},
        {Verb::Else, {"else", say("Otherwise")}, ControlFlow, None, {}},
        {Verb::Repeat, {"repeat", say("Repeat")}, ControlFlow, None, {"when", "times"}},
        {Verb::End, {"end", say("End")}, ControlFlow, None, {}},
        {Verb::Join, {"join", say("Join an activity")}, Acting, Activity,
         {"activity", "seconds", "until", "steadfast"}, startsGroup},
    };
    // clang-format on
    return verbs;
}

const VerbInfo& verbInfo(Verb verb) {
    return allVerbs()[static_cast<std::size_t>(verb)];
}

} // namespace populace
