#include "habits.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace::fish {

// clang-format off
const Schema& Habits::schema() {
    static const Schema rows = {
        row<&Habits::eats>({.key = "eats", .label = say("Eats"),
            .help = say("The species that it hunts when it is hungry."), .refersTo = {"species"}}),
        row<&Habits::fears>({.key = "fears", .label = say("Fears"),
            .help = say("The species that it flees from."), .refersTo = {"species"}}),
        row<&Habits::takesFood>({.key = "takes_food", .label = say("Takes food"),
            .help = say("It eats the food that visitors drop.")}),
        row<&Habits::hunger>({.key = "hunger", .label = say("Hunger at first"), .limits = {0, 1},
            .help = say("It looks for something to eat from 0.5 on.")}),
        row<&Habits::digestion>({.key = "digestion", .label = say("Digestion"), .unit = "s",
            .limits = {1, 86400}, .help = say("How long its hunger takes to go from 0 to 1.")}),
        row<&Habits::matesEvery>({.key = "mates_every", .label = say("Mates every"), .unit = "s",
            .limits = {0, 86400},
            .help = say("How long its urge to mate takes to build up when it is fed. With 0 it "
                        "never courts.")}),
        row<&Habits::wariness>({.key = "wariness", .label = say("Wariness"), .unit = "m",
            .limits = {0, 100}, .help = say("It flees from a predator that it sees this near.")}),
        row<&Habits::schools>({.key = "schools", .label = say("Schools"),
            .help = say("It swims with its own kind when nothing is more pressing.")}),
        row<&Habits::hides>({.key = "hides", .label = say("Hides"),
            .help = say("It flees to something large of its own colour, and keeps still there. "
                        "It needs retinas to find that.")}),
        row<&Habits::persistence>({.key = "persistence", .label = say("Persistence"), .unit = "s",
            .limits = {0, 60},
            .help = say("How long it keeps an intention at least, unless it must avoid or flee.")}),
    };
    return rows;
}
// clang-format on

} // namespace populace::fish
