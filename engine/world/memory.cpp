#include "world/memory.h"

#include "schema/describe.h"

namespace populace {

// clang-format off

namespace {
constexpr Limits anyTime{0, 1e12};
} // namespace

const Schema& Change::schema() {
    static const Schema rows = {
        row<&Change::cause>({.key = "cause", .label = "Cause", .help = "What the visitor did.",
            .names = {{"bump", "a bump"}, {"blocking", "blocking its way"},
                      {"tailing", "tailing it"}, {"company", "quiet company"},
                      {"greeting", "a greeting"}},
            .required = true}),
        row<&Change::time>({.key = "time", .label = "From", .unit = "s", .limits = anyTime,
            .help = "When it began, on the memory's clock."}),
        row<&Change::until>({.key = "until", .label = "Until", .unit = "s", .limits = anyTime,
            .help = "When it ended."}),
        row<&Change::amount>({.key = "amount", .label = "Amount", .limits = {-1e12, 1e12},
            .help = "What it added to the feeling."}),
    };
    return rows;
}

const Schema& Recollection::schema() {
    static const Schema rows = {
        row<&Recollection::agent>({.key = "agent", .label = "Agent", .help = "Who remembers.",
            .required = true}),
        row<&Recollection::visitor>({.key = "visitor", .label = "Visitor",
            .help = "Who is remembered.", .required = true}),
        row<&Recollection::shift>({.key = "shift", .label = "Shift", .limits = {-2, 2},
            .help = "What is added to the authored feeling now."}),
        row<&Recollection::changes>({.key = "changes", .label = "Changes",
            .help = "The latest 100 changes, oldest first."}),
    };
    return rows;
}

const Schema& Memory::schema() {
    static const Schema rows = {
        row<&Memory::clock>({.key = "clock", .label = "Clock", .unit = "s", .limits = anyTime,
            .help = "How long the world has run with this memory, over all runs."}),
        row<&Memory::recollections>({.key = "recollections", .label = "Recollections",
            .help = "One for each agent and visitor that have had dealings."}),
    };
    return rows;
}

// clang-format on

} // namespace populace
