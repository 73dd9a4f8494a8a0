#include "world/memory.h"

#include "core/language.h"
#include "schema/describe.h"
#include "world/original_ids.h"

namespace populace {

// clang-format off

namespace {
constexpr Limits anyTime{0, 1e12};
} // namespace

const Schema& FeelingChange::schema() {
    static const Schema rows = {
        row<&FeelingChange::cause>({.key = "cause", .label = say("Cause"),
            .help = say("What the visitor did."),
            .names = {{"bump", say("a bump")}, {"blocking", say("blocking its way")},
                      {"tailing", say("tailing it")}, {"company", say("quiet company")},
                      {"greeting", say("a greeting")}},
            .required = true}),
        row<&FeelingChange::time>({.key = "time", .label = say("From"), .unit = "s",
            .limits = anyTime,
            .help = say("When it began, on the memory's clock.")}),
        row<&FeelingChange::until>({.key = "until", .label = say("Until"), .unit = "s",
            .limits = anyTime,
            .help = say("When it ended.")}),
        row<&FeelingChange::amount>({.key = "amount", .label = say("Amount"),
            .limits = {-1e12, 1e12},
            .help = say("What it added to the feeling.")}),
        row<&FeelingChange::victim>({.key = "victim", .label = say("Victim"),
            .help = say("The original id of the inhabitant that it was done to, if that was another.")}),
        row<&FeelingChange::toldBy>({.key = "told_by", .label = say("Told by"),
            .help = say("The original ids of those who passed it on, the last teller first.")}),
        row<&FeelingChange::happened>({.key = "happened", .label = say("Happened at"), .unit = "s",
            .limits = anyTime, .help = say("When the deed began, if it was told of it later.")}),
    };
    return rows;
}

const Schema& Recollection::schema() {
    static const Schema rows = {
        row<&Recollection::agent>({.key = "agent", .label = say("Inhabitant"),
            .help = say("Who remembers."),
            .required = true}),
        row<&Recollection::originalId>({.key = originalIdKey, .label = say("Original name"),
            .help = say("The inhabitant's original id, if it has been renamed.")}),
        row<&Recollection::visitor>({.key = "visitor", .label = say("Visitor"),
            .help = say("Who is remembered."), .required = true}),
        row<&Recollection::shift>({.key = "shift", .label = say("Offset"), .limits = {-2, 2},
            .help = say("The amount that is currently added to the authored feeling.")}),
        row<&Recollection::changes>({.key = "changes", .label = say("Changes"),
            .help = say("The latest 100 changes, oldest first.")}),
    };
    return rows;
}

const Schema& Memory::schema() {
    static const Schema rows = {
        row<&Memory::clock>({.key = "clock", .label = say("Clock"), .unit = "s", .limits = anyTime,
            .help = say("How long the world has run with this memory, over all runs.")}),
        row<&Memory::recollections>({.key = "recollections", .label = say("Records"),
            .help = say("One for each inhabitant and visitor that have interacted.")}),
    };
    return rows;
}

// clang-format on

} // namespace populace
