#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace populace::expr {

/// The type and physical dimension of a value. Numbers are in metres, seconds, kilograms and
/// degrees.
struct Quantity {
    enum class Form {
        Boolean,  ///< 1 or 0.
        Bare,     ///< Has no unit, and adopts that of the other operand.
        Unknown,  ///< May have any unit, as may results derived from it.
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

/// The quantity that results from adding or comparing two values, or nothing if they are
/// incompatible.
std::optional<Quantity> commonQuantity(const Quantity& a, const Quantity& b);
Quantity product(const Quantity& a, const Quantity& b);
/// Returns unknown for a fractional power of a unit, such as the square root of a length.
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
