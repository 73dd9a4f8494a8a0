#include "vocabulary/senses.h"

#include "expr/renaming.h"

#include <array>

namespace populace {
namespace {

std::string renamedInFormula(std::string_view text, const NewName& newName) {
    std::vector<std::string_view> ofThings;
    for (const SenseName& name : senseNames().first(static_cast<std::size_t>(Sense::Mode))) {
        ofThings.push_back(name.word);
    }
    return expr::replaced(text, expr::renamesIn(text, ofThings, newName));
}

} // namespace

std::span<const SenseName> senseNames() {
    using namespace expr;
    static constexpr std::array<SenseName, static_cast<std::size_t>(Sense::Variable)> names{
        {{"sees", truth, 1, 1},
         {"hears", truth, 1, 1},
         {"looked_at", truth, 0, 1},
         {"distance", expr::length, 1, 2},
         {"feeling", ratio, 1, 1},
         {"ahead", expr::length, 1, 1},
         {"left", expr::length, 1, 1},
         {"speed", speed, 0, 1},
         {"speed_ahead", speed, 0, 1},
         {"speed_left", speed, 0, 1},
         {"holding", truth, 0, 1},
         {"open", truth, 1, 1},
         {"mode", truth, 1, 1},
         {"signal", truth, 1, 1},
         {"noise", truth},
         {"seated", truth},
         {"time", duration},
         {"elapsed", duration},
         {"done", truth},
         {"failed", truth},
         {"chance", truth},
         {"every", truth}}};
    return names;
}

Wording formulaWording() {
    return {.syntax = Syntax::Formula,
            .refersTo = {"props", "species", "agents"},
            .renamed = renamedInFormula};
}

} // namespace populace
