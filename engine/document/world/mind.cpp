#include "world/mind.h"

#include "core/language.h"
#include "world/id_rows.h"

namespace populace {

// clang-format off
const Schema& Variable::schema() {
    static const Schema rows = {
        row<&Variable::name>({.key = "name", .label = say("Name"),
            .help = say("Letters, digits and underscores. Every mind may use it.")}),
        randomRangeRow<&Variable::value>({.key = "value", .label = say("Initial value"),
            .limits = {-1e9, 1e9}, .help = say("The value at the start. The default is 0.")}),
    };
    return rows;
}

const Schema& Mind::schema() {
    static const Schema rows = {
        idRow<&Mind::id>(),
        originalIdRow<&Mind::originalId>(),
        row<&Mind::variables>({.key = "variables", .label = say("Variables"),
            .help = say("Numbers that each inhabitant keeps for itself.")}),
        row<&Mind::runs>({.key = "runs", .label = say("Type"),
            .help = say("The type of mind, and its contents."),
            .refersTo = {"minds"}}),
    };
    return rows;
}
// clang-format on

std::optional<PropUse> propUseOf(VerbInfo::Target target) {
    switch (target) {
    case VerbInfo::Target::Seat:
        return PropUse::Seat;
    case VerbInfo::Target::Door:
        return PropUse::Door;
    case VerbInfo::Target::Item:
        return PropUse::Item;
    default:
        return std::nullopt;
    }
}

} // namespace populace
