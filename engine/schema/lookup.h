#pragma once

#include "schema/describe.h"

namespace populace {

// What a struct's member is called in files, so that code need not spell it.

template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
const Property& rowOf() {
    return *findProperty(Owner::schema(), keyOf<Member, Owner>());
}

/// The word for one of a choice's values.
template <auto Member, class Choice>
const std::string& choiceKey(Choice choice) {
    return rowOf<Member>().names.at(static_cast<std::size_t>(choice)).key;
}

} // namespace populace
