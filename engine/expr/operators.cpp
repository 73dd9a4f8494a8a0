#include "expr/parser.h"

#include "core/language.h"

#include <limits>

namespace populace::expr {
namespace {

struct Sign {
    std::string_view text;
    Op op;
};

/// Takes the first of them that comes next.
std::optional<Sign> oneOf(Scanner& in, std::initializer_list<Sign> signs) {
    for (const Sign& sign : signs) {
        if (in.accept(sign.text)) {
            return sign;
        }
    }
    return std::nullopt;
}

std::optional<Sign> comparer(Scanner& in) {
    return oneOf(in, {{"<=", Op::AtMost},
                      {">=", Op::AtLeast},
                      {"==", Op::Equal},
                      {"!=", Op::Unequal},
                      {"<", Op::Less},
                      {">", Op::Greater}});
}

} // namespace

Quantity Parser::logic(Op op) {
    const std::string_view word = op == Op::Or ? "or" : "and";
    const auto side = [&] { return op == Op::Or ? logic(Op::And) : negation(); };
    const Quantity left = side();
    for (Mark at = in_.mark(); in_.accept(word); at = in_.mark()) {
        need(left, truth, word, at);
        emit({op});
        const std::size_t after = code_.size();
        need(side(), truth, word, at);
        code_[after - 1].slot = static_cast<std::uint32_t>(code_.size() - after);
    }
    return left;
}

Quantity Parser::negation() {
    const Mark at = in_.mark();
    if (!in_.accept("not")) {
        return comparison();
    }
    need(nested([&] { return negation(); }), truth, "not", at);
    emit({Op::Not});
    return truth;
}

Quantity Parser::comparison() {
    const Quantity left = sum();
    const Mark at = in_.mark();
    const auto sign = comparer(in_);
    if (!sign) {
        return left;
    }
    if (sign->op < Op::Equal) {
        need(left, anyNumber, sign->text, at);
    }
    agreed(left, sum(), sign->text, at);
    emit({sign->op});
    if (const Mark second = in_.mark(); comparer(in_)) {
        fail(say("one comparison follows another; join them with 'and'"), second);
    }
    return truth;
}

Quantity Parser::sum() {
    Quantity total = term();
    Mark at = in_.mark();
    while (const auto sign = oneOf(in_, {{"+", Op::Add}, {"-", Op::Subtract}})) {
        need(total, anyNumber, sign->text, at);
        total = agreed(total, term(), sign->text, at);
        emit({sign->op});
        at = in_.mark();
    }
    return total;
}

Quantity Parser::term() {
    Quantity total = factor();
    Mark at = in_.mark();
    while (const auto sign = oneOf(in_, {{"*", Op::Multiply}, {"/", Op::Divide}})) {
        const Quantity next = factor();
        need(total, anyNumber, sign->text, at);
        need(next, anyNumber, sign->text, at);
        total = product(total, raised(next, sign->op == Op::Divide ? -1 : 1));
        emit({sign->op});
        at = in_.mark();
    }
    return total;
}

Quantity Parser::factor() {
    Mark at = in_.mark();
    if (const auto sign = oneOf(in_, {{"-", Op::Negate}, {"+", Op::Add}})) {
        const Quantity value = nested([&] { return factor(); });
        need(value, anyNumber, sign->text, at);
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
    need(base, anyNumber, "^", at);
    const auto first = std::ssize(code_);
    need(nested([&] { return factor(); }), ratio, "^", at);
    const auto exponent = Expression(std::vector(code_.begin() + first, code_.end())).constant();
    emit({Op::Power});
    return raised(base, exponent.value_or(std::numeric_limits<float>::infinity()));
}

} // namespace populace::expr
