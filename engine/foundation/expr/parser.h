#pragma once

#include "expr/parse.h"
#include "expr/scanner.h"

namespace populace::expr {

/// A recursive descent parser. Each rule emits its instructions and returns the quantity of their
/// result. The first error is thrown as a `Diagnostic`, which `parse` catches.
class Parser {
public:
    Parser(std::string_view text, std::span<const Symbol> symbols, SourceLocation start)
        : in_(text, start), symbols_(symbols) {}

    Result<Expression> parseAll(const Quantity& wanted);

private:
    // In operators.cpp.
    Quantity logic(Op op);
    Quantity negation();
    Quantity comparison();
    Quantity sum();
    Quantity term();
    Quantity factor();

    // In operands.cpp.
    Quantity operand();
    Quantity number();
    Quantity symbol(const Symbol& named, SourceLocation at);
    Quantity function(std::string_view name, SourceLocation at);
    std::vector<std::string> names();
    [[noreturn]] void failUnknownName(std::string_view name, SourceLocation at) const;

    // In parse.cpp.
    [[noreturn]] static void fail(std::string message, SourceLocation at);
    void expect(std::string_view token);
    /// Returns the common quantity of two operands, or fails with a message that names the
    /// operator.
    static Quantity unify(const Quantity& a, const Quantity& b, std::string_view operatorName,
                          SourceLocation at);
    static void requireQuantity(const Quantity& found, const Quantity& wanted,
                                std::string_view operatorName, SourceLocation at);
    void emit(const Instruction& instruction);
    /// Runs a rule one nesting level deeper, within the depth limit.
    Quantity nested(const std::function<Quantity()>& rule);

    Scanner in_;
    std::span<const Symbol> symbols_;
    std::vector<Instruction> code_;
    Diagnostics warnings_;
    std::size_t stack_ = 0;
    std::size_t depth_ = 0;
};

} // namespace populace::expr
