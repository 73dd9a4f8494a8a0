#include "expr/expression.h"

#include "core/maths.h"

#include <limits>

namespace populace::expr {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

// `frexp` and `ldexp` only move the exponent, and so are exact.

double logarithm(double value) {
    if (!(value > 0) || value == infinity) {
        return value == 0 ? -infinity : value > 0 ? infinity : notANumber;
    }
    int twos = 0;
    const double fraction = std::frexp(value, &twos) * 2;
    const double slope = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int odd = 25; odd > 0; odd -= 2) {
        sum = 1.0 / odd + slope * slope * sum;
    }
    return 2 * slope * sum + (twos - 1) * std::numbers::ln2;
}

double exponential(double value) {
    constexpr double beyondFloats = 200;
    if (std::isnan(value)) {
        return notANumber;
    }
    value = std::clamp(value, -beyondFloats, beyondFloats);
    const double twos = std::floor(value / std::numbers::ln2 + 0.5);
    const double rest = value - twos * std::numbers::ln2;
    double sum = 1;
    for (int term = 11; term > 0; --term) {
        sum = 1 + sum * rest / term;
    }
    return std::ldexp(sum, static_cast<int>(twos));
}

float toFloat(double value) {
    return static_cast<float>(std::abs(value) > std::numeric_limits<float>::max()
                                  ? std::copysign(infinity, value)
                                  : value);
}

float sineOfDegrees(float angle) {
    return std::isfinite(angle) ? sine(radians(std::fmod(angle, 360.F))) : toFloat(notANumber);
}

} // namespace

float power(float base, float exponent) {
    constexpr float maxIntegerExponent = 1e9F;
    if (exponent != std::floor(exponent) || std::abs(exponent) > maxIntegerExponent) {
        return toFloat(exponential(exponent * logarithm(base)));
    }
    double result = 1;
    double factor = base;
    for (auto left = static_cast<std::uint32_t>(std::abs(exponent)); left != 0; left /= 2) {
        result *= left % 2 == 1 ? factor : 1;
        factor *= factor;
    }
    return toFloat(exponent < 0 ? 1 / result : result);
}

float apply(Op op, float value) {
    switch (op) {
    case Op::Negate:
        return -value;
    case Op::Not:
        return static_cast<float>(value == 0);
    case Op::Abs:
        return std::abs(value);
    case Op::Floor:
        return std::floor(value);
    case Op::Sqrt:
        return std::sqrt(value);
    case Op::Sin:
        return sineOfDegrees(value);
    case Op::Cos:
        return sineOfDegrees(value + 90);
    case Op::Exp:
        return toFloat(exponential(value));
    default:
        return toFloat(logarithm(value));
    }
}

bool Expression::reads(std::uint32_t slot) const {
    return std::ranges::any_of(code_, [&](const Instruction& one) {
        return (one.op == Op::Read || one.op == Op::ReadOf) && one.slot == slot;
    });
}

std::optional<float> Expression::constant() const {
    bool varies = false;
    const float value = evaluate([&](std::uint32_t, std::uint32_t, float) {
        varies = true;
        return 0.F;
    });
    return varies ? std::nullopt : std::optional(value);
}

} // namespace populace::expr
