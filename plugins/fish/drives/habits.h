#pragma once

#include "schema/property.h"

namespace populace::fish {

/// What sets one species of fish apart. Each member is documented by its schema row's help.
struct Habits {
    std::vector<std::string> eats;
    std::vector<std::string> fears;
    bool takesFood = true;
    float hunger = 0.3F;
    float digestion = 90;
    float matesEvery = 0;
    float wariness = 2;
    bool schools = false;
    bool hides = false;
    float persistence = 1.5F;

    static const Schema& schema();
};

} // namespace populace::fish
