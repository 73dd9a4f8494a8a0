#pragma once

#include "core/language.h"
#include "schema/describe.h"
#include "world/original_ids.h"

// The schema rows that identify an entity.

namespace populace {

// clang-format off
template <auto Member, class... Owner>
Property idRow() {
    return row<Member, Owner...>({.key = idKey, .label = say("Name"),
        .help = say("The id that other objects refer to it by. It must be unique in the world."),
        .required = true});
}

template <auto Member>
Property originalIdRow() {
    return row<Member>({.key = originalIdKey, .label = say("Original name"),
        .help = say("Its id before it was first renamed. Its random values and its memory go by "
                    "this.")});
}
// clang-format on

} // namespace populace
