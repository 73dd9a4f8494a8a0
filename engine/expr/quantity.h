#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace populace::expr {

/// What a value stands for. Numbers are in metres, seconds, kilograms and degrees.
struct Quantity {
    enum class Form {
        Boolean,  ///< 1 or 0.
        Bare,     ///< Written without a unit. It takes the unit of whatever it is set beside.
        Unknown,  ///< It may have any unit, and so may all that is worked out from it.
        Measured, ///< It has the powers below.
    };

    Form form = Form::Bare;
    int metres = 0;
    int seconds = 0;
    int kilograms = 0;
    int degrees = 0;

    bool operator==(const Quantity&) const = default;
};

constexpr Quantity boolean{Quantity::Form::Boolean};
constexpr Quantity bare{Quantity::Form::Bare};
constexpr Quantity anyNumber{Quantity::Form::Unknown};
constexpr Quantity ratio{Quantity::Form::Measured};
constexpr Quantity length{Quantity::Form::Measured, 1};
constexpr Quantity duration{Quantity::Form::Measured, 0, 1};
constexpr Quantity speed{Quantity::Form::Measured, 1, -1};
constexpr Quantity acceleration{Quantity::Form::Measured, 1, -2};
constexpr Quantity mass{Quantity::Form::Measured, 0, 0, 1};
constexpr Quantity force{Quantity::Form::Measured, 1, -2, 1};
constexpr Quantity angle{Quantity::Form::Measured, 0, 0, 0, 1};

/// What two values come to when they are added or compared; nothing if they cannot be.
std::optional<Quantity> commonQuantity(const Quantity& a, const Quantity& b);
Quantity product(const Quantity& a, const Quantity& b);
/// Unknown where that would leave a broken power, such as the root of a length.
Quantity raised(const Quantity& base, double exponent);

/// For a sentence: "a length", or "a number in m^2".
std::string describe(const Quantity& quantity);

struct Unit {
    std::string_view word;
    double size = 1;
    Quantity quantity;
};

/// Null for a word that is no unit.
const Unit* findUnit(std::string_view word);
std::string listOfUnits();

} // namespace populace::expr
