#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace populace::expr {

/// Bytecode operations, grouped by their effect on the stack.
enum class Op : std::uint8_t {
    Number,
    Read,
    // Unary: these pop one value and push one.
    ReadOf,
    Negate,
    Not,
    Abs,
    Floor,
    Sqrt,
    Sin,
    Cos,
    Exp,
    Log,
    // Short-circuit: these skip ahead if the top value decides the result, and otherwise pop it.
    And,
    Or,
    // Binary: these pop two values and push one.
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Equal,
    NotEqual,
    /// Pops a condition and two values, and pushes one of them.
    Select,
};

struct Instruction {
    Op op = Op::Number;
    float number = 0;
    std::uint32_t slot = 0;    ///< A symbol's slot, or the number of instructions to skip.
    std::uint32_t subject = 0; ///< What the symbol's `lookUp` gave.
};

/// The parser rejects expressions that need a deeper stack.
constexpr std::size_t maxStackDepth = 32;

// These use only + − × ÷ and square roots, so every processor gives the same bits.
float apply(Op op, float value);
float power(float base, float exponent);

[[gnu::always_inline]] inline float apply(Op op, float a, float b) {
    switch (op) {
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Power:
        return power(a, b);
    case Op::Min:
        return b < a ? b : a;
    case Op::Max:
        return b > a ? b : a;
    case Op::Less:
        return static_cast<float>(a < b);
    case Op::LessEqual:
        return static_cast<float>(a <= b);
    case Op::Greater:
        return static_cast<float>(a > b);
    case Op::GreaterEqual:
        return static_cast<float>(a >= b);
    case Op::Equal:
        return static_cast<float>(a == b);
    default:
        return static_cast<float>(a != b);
    }
}

/// A compiled formula. Evaluating it allocates nothing and has no side effects. A division by zero
/// or an overflow gives an infinity or a NaN, which the caller must handle.
class Expression {
public:
    explicit Expression(float number = 0) : code_{{Op::Number, number}} {}
    explicit Expression(std::vector<Instruction> code) : code_(std::move(code)) {}

    /// `read(slot, subject, number)` gives a symbol's value. `and` and `or` ask only for what
    /// they need.
    template <class Read>
    float evaluate(const Read& read) const {
        std::array<float, maxStackDepth> below; // Each is written before it is read.
        std::size_t depth = 0;
        float top = 0;
        for (const Instruction *next = code_.data(), *end = next + code_.size(); next < end;
             ++next) {
            const Op op = next->op;
            if (op <= Op::Read) {
                below[depth++] = top;
                top = op == Op::Number ? next->number : read(next->slot, next->subject, 0.F);
            } else if (op < Op::And) {
                top = op == Op::ReadOf ? read(next->slot, next->subject, top) : apply(op, top);
            } else if (op == Op::Select) {
                depth -= 2;
                top = below[depth] != 0 ? below[depth + 1] : top;
            } else if (op > Op::Or) {
                top = apply(op, below[--depth], top);
            } else if ((top != 0) == (op == Op::Or)) {
                next += next->slot;
            } else {
                top = below[--depth];
            }
        }
        return top;
    }

    /// For symbols whose slots index `values`.
    float operator()(std::span<const float> values) const {
        return evaluate([&](std::uint32_t slot, std::uint32_t, float) { return values[slot]; });
    }

    bool reads(std::uint32_t slot) const;
    /// Its value, if it reads no symbol.
    std::optional<float> constant() const;
    std::span<const Instruction> code() const { return code_; }

private:
    std::vector<Instruction> code_;
};

} // namespace populace::expr
