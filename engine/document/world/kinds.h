#pragma once

#include "schema/property.h"

#include <array>

namespace populace {

/// The kinds of entity, in the order of a saved file. A world has exactly one of `Settings`.
enum class Kind : std::uint8_t {
    Settings,
    Clip,
    Model,
    Character,
    Sound,
    Wall,
    Prop,
    Emitter,
    Lamp,
    Area,
    Link,
    Counter,
    Camera,
    Shot,
    Fix,
    Mind,
    Species,
    Activity,
    Source,
    Sink,
    Walkway,
    Population,
    Agent
};

constexpr std::array collections = {
    Kind::Clip,    Kind::Model,   Kind::Character,  Kind::Sound,   Kind::Wall,     Kind::Prop,
    Kind::Emitter, Kind::Lamp,    Kind::Area,       Kind::Link,    Kind::Counter,  Kind::Camera,
    Kind::Shot,    Kind::Fix,     Kind::Mind,       Kind::Species, Kind::Activity, Kind::Source,
    Kind::Sink,    Kind::Walkway, Kind::Population, Kind::Agent};

/// The kinds that stand for imported files.
constexpr std::array assetKinds = {Kind::Clip, Kind::Model, Kind::Character, Kind::Sound};

constexpr bool isAsset(Kind kind) {
    return kind >= assetKinds.front() && kind <= assetKinds.back();
}

/// Whether its people come and go during a run.
constexpr bool isStream(Kind kind) {
    return kind == Kind::Source || kind == Kind::Walkway;
}

/// Whether it has people with numbered ids, such as `crowd/7`.
constexpr bool hasMembers(Kind kind) {
    return kind == Kind::Population || isStream(kind);
}

struct KindInfo {
    std::string key;   ///< Its collection's key in a file: "walls".
    std::string noun;  ///< For a sentence: "wall".
    std::string label; ///< For a heading: "Walls".
    const Schema& schema;
};

const KindInfo& infoOf(Kind kind);
std::optional<Kind> findCollection(std::string_view key);

/// The key under which every entity of a collection has its id.
inline const std::string idKey = "id";

} // namespace populace
