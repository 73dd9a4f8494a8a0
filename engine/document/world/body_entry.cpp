#include "world/body_entry.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace {

// clang-format off

namespace {

std::vector<Name> faceCueNames() {
    std::vector<Name> cues = moodNames();
    cues.insert(cues.end(), {{"blink", say("Blink")},
        {"aa", say("Speaking A")}, {"ih", say("Speaking I")}, {"ou", say("Speaking U")},
        {"ee", say("Speaking E")}, {"oh", say("Speaking O")},
        {"look_left", say("Looking left")}, {"look_right", say("Looking right")},
        {"look_up", say("Looking up")}, {"look_down", say("Looking down")}});
    return cues;
}

} // namespace

const Schema& FaceMapping::schema() {
    static const Schema rows = {
        row<&FaceMapping::cue>({.key = "shows", .label = say("Shows"),
            .help = say("The mood, blink, vowel or glance. Its entries here replace what was found "
                        "for it."),
            .names = faceCueNames(), .required = true}),
        row<&FaceMapping::morph>({.key = "morph", .label = say("Morph target"),
            .help = say("One of the model's morph targets or VRM expressions.")}),
        row<&FaceMapping::weight>({.key = "weight", .label = say("Weight"), .limits = {-2, 2},
            .help = say("How much of it is applied.")}),
    };
    return rows;
}

const Schema& SpringSettings::schema() {
    static const Schema rows = {
        row<&SpringSettings::joint>({.key = "joint", .label = say("Joint"),
            .help = say("The settings apply to this joint and all below it, or to a cape or "
                        "skirt of this name that has no joints.")}),
        row<&SpringSettings::swings>({.key = "swings", .label = say("Swings"),
            .help = say("Switch it off to keep these joints as they are animated.")}),
        row<&SpringSettings::stiffness>({.key = "stiffness", .label = say("Stiffness"),
            .limits = {0, 4}, .help = say("How hard it pulls back to its pose, as in a VRM.")}),
        row<&SpringSettings::drag>({.key = "drag", .label = say("Drag"), .limits = {0, 1},
            .help = say("The share of its speed that it loses in 1/60 s.")}),
        row<&SpringSettings::gravity>({.key = "gravity", .label = say("Gravity"), .limits = {0, 2},
            .help = say("How hard it is pulled down, on the scale of the stiffness.")}),
    };
    return rows;
}

// clang-format on

} // namespace populace
