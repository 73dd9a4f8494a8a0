#pragma once

#include "core/language.h"
#include "schema/describe.h"
#include "world/folders.h"
#include "world/groups.h"

// The schema rows that several kinds of entity share.

namespace populace {

// clang-format off

constexpr Limits anyAngle{-3600, 3600};

template <auto Member, class... Owner>
Property headingRow() {
    return row<Member, Owner...>({.key = "heading", .label = say("Heading"), .unit = "°",
        .limits = anyAngle,
        .help = say("The direction that it faces: 0 is +Z, and 90 is +X.")});
}

template <auto Member, class... Owner>
Property positionRow(const std::string& help, bool required = false) {
    return row<Member, Owner...>({.key = "position", .label = say("Position"), .unit = "m",
        .help = help, .required = required});
}

template <auto Member>
Property colourRow() {
    return row<Member>({.key = "colour", .label = say("Colour"),
        .help = say("The surface colour.")});
}

template <auto Member>
Property hiddenRow() {
    return row<Member>({.key = "hidden", .label = say("Hidden"),
        .help = say("Hides it in the editor's views, except during play.")});
}

template <auto Member>
Property lockedRow() {
    return row<Member>({.key = "locked", .label = say("Locked"),
        .help = say("Prevents selecting or moving it in the editor's views.")});
}

/// Only the editor reads it, and does so from the record, so no struct has a member for it.
inline Property folderRow() {
    Property folder{{.key = folderKey, .label = say("Folder"),
        .help = say("Its folder in the editor's outliner.")}};
    folder.type = Type::Text;
    folder.assign = [](void*, const Property&, const Value&, Random) {};
    folder.capture = [](const void*, const Property&) { return std::optional<Value>(); };
    return folder;
}

template <auto Member>
Property inGroupsRow() {
    return row<Member>({.key = inGroupsKey, .label = say("In groups"), .limits = {0, 1},
        .help = say("The fraction of its people who have companions.")});
}

template <auto Member>
Property groupsRow() {
    return row<Member>({.key = groupsKey, .label = say("Groups"),
        .help = say("How often each kind of group occurs.")});
}

// clang-format on

} // namespace populace
