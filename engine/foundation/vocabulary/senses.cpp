#include "vocabulary/senses.h"

#include "expr/renaming.h"

#include <array>

namespace populace {
namespace {

std::string renamedInFormula(std::string_view text, const RenameLookup& newName) {
    std::vector<std::string_view> ofThings;
    for (const SenseName& name : senseNames().first(static_cast<std::size_t>(Sense::Mode))) {
        ofThings.push_back(name.word);
    }
    return expr::applyReplacements(text, expr::findRenames(text, ofThings, newName));
}

} // namespace

std::span<const SenseName> senseNames() {
    using namespace expr;
    static constexpr std::array<SenseName, static_cast<std::size_t>(Sense::Variable)> names{
        {{"sees", boolean, 1, 1},
         {"hears", boolean, 1, 1},
         {"looked_at", boolean, 0, 1},
         {"distance", expr::length, 1, 2},
         {"feeling", ratio, 1, 1},
         {"ahead", expr::length, 1, 1},
         {"left", expr::length, 1, 1},
         {"speed", speed, 0, 1},
         {"speed_ahead", speed, 0, 1},
         {"speed_left", speed, 0, 1},
         {"holding", boolean, 0, 1},
         {"open", boolean, 1, 1},
         {"mode", boolean, 1, 1},
         {"signal", boolean, 1, 1},
         {"noise", boolean},
         {"seated", boolean},
         {"time", duration},
         {"elapsed", duration},
         {"done", boolean},
         {"failed", boolean},
         {"chance", boolean},
         {"every", boolean}}};
    return names;
}

IdRenamer formulaRenamer() {
    return {.syntax = Syntax::Formula,
            .refersTo = {"props", "species", "agents"},
            .renamed = renamedInFormula};
}

} // namespace populace
