#pragma once

#include "vocabulary/body_language.h"
#include "world/genes.h"
#include "world/variety.h"

#include <compare>

// How an inhabitant looks, moves and sounds. Only retinas sense any of it, and only its main
// colour. Each member is documented by its schema row's help.

namespace populace {

struct Looks {
    std::optional<Form> form;
    std::string character; ///< In an inhabitant, the one that it drew from `characters`.
    Mood mood = Mood::Neutral;
    std::vector<CharacterChoice> characters;
    std::vector<MaterialColour> colours;
    std::vector<PartChance> parts;
    std::vector<Accessory> accessories;
    std::uint32_t seed = 0;

    auto operator<=>(const Looks&) const = default;
    static const Schema& schema();
};

struct LocomotionSet {
    float weight = 1;
    std::vector<std::string> takes;

    auto operator<=>(const LocomotionSet&) const = default;
    static const Schema& schema();
};

struct Animation {
    Dance dance = Dance::Sway;
    std::vector<std::string> locomotion;
    std::vector<LocomotionSet> locomotionSets; ///< Empty once an agent has drawn one.
    std::string idle;
    std::string walk;
    std::string run;
    std::string turn;
    std::string wave;
    std::string bow;
    std::string clap;
    std::string nod;
    std::string point;

    auto operator<=>(const Animation&) const = default;
    static const Schema& schema();
};

/// Makes one of the sets its `locomotion`, by their weights, unless it has that already.
void drawLocomotionSet(Animation& animation, Random random);

struct Sounds {
    std::string footstep;
    std::string voice;
    std::string music;

    auto operator<=>(const Sounds&) const = default;
    static const Schema& schema();
};

struct Style {
    Looks looks;
    Animation animation;
    Sounds sounds;

    auto operator<=>(const Style&) const = default;
};

} // namespace populace
