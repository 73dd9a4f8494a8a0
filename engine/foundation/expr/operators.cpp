#include "expr/parser.h"

#include "core/language.h"

#include <limits>

namespace populace::expr {
namespace {

struct OperatorToken {
    std::string_view text;
    Op op;
};

/// Consumes the first of these operators that matches the input.
std::optional<OperatorToken> acceptOperator(Scanner& in,
                                            std::initializer_list<OperatorToken> signs) {
    for (const OperatorToken& sign : signs) {
        if (in.accept(sign.text)) {
            return sign;
        }
    }
    return std::nullopt;
}

std::optional<OperatorToken> acceptComparison(Scanner& in) {
    return acceptOperator(in, {{"<=", Op::LessEqual},
                               {">=", Op::GreaterEqual},
                               {"==", Op::Equal},
                               {"!=", Op::NotEqual},
                               {"<", Op::Less},
                               {">", Op::Greater}});
}

} // namespace

Quantity Parser::logic(Op op) {
    const std::string_view word = op == Op::Or ? "or" : "and";
    const auto side = [&] { return op == Op::Or ? logic(Op::And) : negation(); };
    const Quantity left = side();
    for (SourceLocation at = in_.mark(); in_.accept(word); at = in_.mark()) {
        requireQuantity(left, boolean, word, at);
        emit({op});
        const std::size_t after = code_.size();
        requireQuantity(side(), boolean, word, at);
        code_[after - 1].slot = static_cast<std::uint32_t>(code_.size() - after);
    }
    return left;
}

Quantity Parser::negation() {
    const SourceLocation at = in_.mark();
    if (!in_.accept("not")) {
        return comparison();
    }
    requireQuantity(nested([&] { return negation(); }), boolean, "not", at);
    emit({Op::Not});
    return boolean;
}

Quantity Parser::comparison() {
    const Quantity left = sum();
    const SourceLocation at = in_.mark();
    const auto sign = acceptComparison(in_);
    if (!sign) {
        return left;
    }
    if (sign->op < Op::Equal) {
        requireQuantity(left, anyNumber, sign->text, at);
    }
    unify(left, sum(), sign->text, at);
    emit({sign->op});
    if (const SourceLocation second = in_.mark(); acceptComparison(in_)) {
        fail(say("one comparison follows another; join them with 'and'"), second);
    }
    return boolean;
}

Quantity Parser::sum() {
    Quantity total = term();
    SourceLocation at = in_.mark();
    while (const auto sign = acceptOperator(in_, {{"+", Op::Add}, {"-", Op::Subtract}})) {
        requireQuantity(total, anyNumber, sign->text, at);
        total = unify(total, term(), sign->text, at);
        emit({sign->op});
        at = in_.mark();
    }
    return total;
}

Quantity Parser::term() {
    Quantity total = factor();
    SourceLocation at = in_.mark();
    while (const auto sign = acceptOperator(in_, {{"*", Op::Multiply}, {"/", Op::Divide}})) {
        const Quantity next = factor();
        requireQuantity(total, anyNumber, sign->text, at);
        requireQuantity(next, anyNumber, sign->text, at);
        total = product(total, raised(next, sign->op == Op::Divide ? -1 : 1));
        emit({sign->op});
        at = in_.mark();
    }
    return total;
}

Quantity Parser::factor() {
    SourceLocation at = in_.mark();
    if (const auto sign = acceptOperator(in_, {{"-", Op::Negate}, {"+", Op::Add}})) {
        const Quantity value = nested([&] { return factor(); });
        requireQuantity(value, anyNumber, sign->text, at);
        if (sign->op == Op::Negate) {
            emit({Op::Negate});
        }
        return value;
    }
    const Quantity base = operand();
    at = in_.mark();
    if (!in_.accept("^")) {
        return base;
    }
    requireQuantity(base, anyNumber, "^", at);
    const auto first = std::ssize(code_);
    requireQuantity(nested([&] { return factor(); }), ratio, "^", at);
    const auto exponent = Expression(std::vector(code_.begin() + first, code_.end())).constant();
    emit({Op::Power});
    return raised(base, exponent.value_or(std::numeric_limits<float>::infinity()));
}

} // namespace populace::expr
