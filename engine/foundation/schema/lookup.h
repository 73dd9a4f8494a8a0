#pragma once

#include "schema/describe.h"

namespace populace {

// The schema row of a struct member.

template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
const Property& rowOf() {
    return *findProperty(Owner::schema(), keyOf<Member, Owner>());
}

/// The file key of one of a choice's values.
template <auto Member, class Choice>
const std::string& choiceKey(Choice choice) {
    return rowOf<Member>().names.at(static_cast<std::size_t>(choice)).key;
}

} // namespace populace
