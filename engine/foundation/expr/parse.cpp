#include "core/language.h"
#include "core/text.h"
#include "expr/parser.h"

namespace populace::expr {
namespace {

constexpr std::size_t maxNesting = 100;
constexpr const char* tooDeep = marked("this is nested too deeply; write it in simpler parts");

} // namespace

void Parser::fail(std::string message, SourceLocation at) {
    throw error(std::move(message), at);
}

void Parser::expect(std::string_view token) {
    if (!in_.accept(token)) {
        fail(in_.rest().empty() ? say("'{}' is missing at the end", token)
                                : say("'{}' is missing before {}", token, inQuotes(in_.peek())),
             in_.mark());
    }
}

Quantity Parser::unify(const Quantity& a, const Quantity& b, std::string_view operatorName,
                       SourceLocation at) {
    const auto both = commonQuantity(a, b);
    if (!both) {
        fail(say("'{}' has {} on one side and {} on the other", operatorName, describe(a),
                 describe(b)),
             at);
    }
    return *both;
}

void Parser::requireQuantity(const Quantity& found, const Quantity& wanted,
                             std::string_view operatorName, SourceLocation at) {
    if (!commonQuantity(found, wanted)) {
        fail(say("'{}' needs {}, not {}", operatorName, describe(wanted), describe(found)), at);
    }
}

void Parser::emit(const Instruction& instruction) {
    const Op op = instruction.op;
    stack_ += op <= Op::Read ? 1 : 0;
    stack_ -= op == Op::Select ? 2 : op >= Op::And ? 1 : 0;
    if (stack_ > maxStackDepth) {
        fail(translated(tooDeep), in_.mark());
    }
    code_.push_back(instruction);
}

Quantity Parser::nested(const std::function<Quantity()>& rule) {
    if (++depth_ > maxNesting) {
        fail(translated(tooDeep), in_.mark());
    }
    const Quantity found = rule();
    --depth_;
    return found;
}

Result<Expression> Parser::parseAll(const Quantity& wanted) {
    const SourceLocation start = in_.mark();
    const Quantity found = logic(Op::Or);
    if (!in_.rest().empty()) {
        const std::string_view next = in_.peek();
        const std::string advice = next == "="   ? say("compare with '=='")
                                   : next == "&" ? say("write 'and'")
                                   : next == "|" ? say("write 'or'")
                                   : next == "," ? say("write a decimal with a point")
                                   : next == ")" ? say("no bracket is open")
                                                 : say("an operator is missing before it");
        fail(say("{} is out of place; {}", inQuotes(next), advice), in_.mark());
    }
    // A boolean is accepted, as 1 or 0, wherever any number is.
    if (wanted != anyNumber && !commonQuantity(found, wanted)) {
        fail(say("this is {}, and must be {}", describe(found), describe(wanted)) +
                 (wanted == boolean ? say("; compare it with something") : ""),
             start);
    }
    return {Expression(std::move(code_)), std::move(warnings_)};
}

Result<Expression> parse(std::string_view text, std::span<const Symbol> symbols,
                         const Quantity& wanted, SourceLocation start) {
    try {
        return Parser(text, symbols, start).parseAll(wanted);
    } catch (const Diagnostic& fault) {
        return fault;
    }
}

} // namespace populace::expr
