#include "world/mind.h"

namespace populace {

// clang-format off
const Schema& Variable::schema() {
    static const Schema rows = {
        row<&Variable::name>({.key = "name", .label = "Name",
            .help = "Letters, digits and underscores. Every mind may use it."}),
        spreadRow<&Variable::value>({.key = "value", .label = "Starts as", .limits = {-1e9, 1e9},
            .help = "With none, 0."}),
    };
    return rows;
}

const Schema& Mind::schema() {
    static const Schema rows = {
        row<&Mind::id>({.key = "id", .label = "Name",
            .help = "What others call it. No two things in a world share one.", .required = true}),
        row<&Mind::variables>({.key = "variables", .label = "Variables",
            .help = "Numbers that each agent keeps for itself."}),
        row<&Mind::runs>({.key = "runs", .label = "Runs", .help = "The kind of mind, and its parts.",
            .refersTo = {"minds"}}),
    };
    return rows;
}
// clang-format on

} // namespace populace
