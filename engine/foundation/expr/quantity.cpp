#include "expr/quantity.h"

#include "core/language.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace populace::expr {
namespace {

using Form = Quantity::Form;

constexpr std::array powers{std::pair(&Quantity::kilograms, "kg"),
                            std::pair(&Quantity::metres, "m"), std::pair(&Quantity::degrees, "deg"),
                            std::pair(&Quantity::seconds, "s")};

constexpr std::array<Unit, 15> units{{{"mm", 0.001, length},
                                      {"cm", 0.01, length},
                                      {"m", 1, length},
                                      {"km", 1000, length},
                                      {"ms", 0.001, duration},
                                      {"s", 1, duration},
                                      {"min", 60, duration},
                                      {"h", 3600, duration},
                                      {"g", 0.001, mass},
                                      {"kg", 1, mass},
                                      {"N", 1, force},
                                      {"deg", 1, angle},
                                      {"°", 1, angle},
                                      {"rad", 180 / std::numbers::pi, angle},
                                      {"%", 0.01, ratio}}};

constexpr double highestPower = 1000;

} // namespace

std::optional<Quantity> commonQuantity(const Quantity& a, const Quantity& b) {
    if (a == b) {
        return a;
    }
    if (a == boolean || b == boolean || (a.form == Form::Measured && b.form == Form::Measured)) {
        return std::nullopt;
    }
    return a.form > b.form ? a : b;
}

Quantity product(const Quantity& a, const Quantity& b) {
    if (a == anyNumber || b == anyNumber) {
        return anyNumber;
    }
    Quantity result{std::max(a.form, b.form)};
    for (const auto& [power, word] : powers) {
        result.*power = a.*power + b.*power;
    }
    return result;
}

Quantity raised(const Quantity& base, double exponent) {
    Quantity result = base;
    for (const auto& [power, word] : powers) {
        const double scaled = base.*power == 0 ? 0 : base.*power * exponent;
        if (scaled != std::floor(scaled) || std::abs(scaled) > highestPower) {
            return anyNumber;
        }
        result.*power = static_cast<int>(scaled);
    }
    return result;
}

std::string describe(const Quantity& quantity) {
    for (const auto& [known, words] : {std::pair(boolean, say("true or false")),
                                       {bare, say("a number")},
                                       {anyNumber, say("a number")},
                                       {ratio, say("a number without a unit")},
                                       {length, say("a length")},
                                       {duration, say("a time")},
                                       {speed, say("a speed")},
                                       {acceleration, say("an acceleration")},
                                       {mass, say("a mass")},
                                       {force, say("a force")},
                                       {angle, say("an angle")}}) {
        if (known == quantity) {
            return words;
        }
    }
    std::string text;
    for (const auto& [power, word] : powers) {
        if (const int count = quantity.*power; count != 0) {
            text += count == 1 ? fmt::format(" {}", word) : fmt::format(" {}^{}", word, count);
        }
    }
    return say("a number in {}", trimmed(text));
}

const Unit* findUnit(std::string_view word) {
    const auto* found = std::ranges::find(units, word, &Unit::word);
    return found == units.end() ? nullptr : found;
}

std::string listOfUnits() {
    std::vector<std::string> words(units.size());
    std::ranges::transform(units, words.begin(),
                           [](const Unit& unit) { return std::string(unit.word); });
    return allOf(words);
}

} // namespace populace::expr
