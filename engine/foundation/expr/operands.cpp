#include "core/language.h"
#include "core/text.h"
#include "expr/parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace populace::expr {
namespace {

struct Function {
    std::string_view name;
    Op op;
    std::size_t count = 1;
    Quantity takes = anyNumber;
};

constexpr std::array<Function, 11> functions{{{"abs", Op::Abs},
                                              {"floor", Op::Floor},
                                              {"sqrt", Op::Sqrt},
                                              {"sin", Op::Sin, 1, angle},
                                              {"cos", Op::Cos, 1, angle},
                                              {"exp", Op::Exp},
                                              {"log", Op::Log},
                                              {"min", Op::Min, 2},
                                              {"max", Op::Max, 2},
                                              {"clamp", Op::Min, 3},
                                              {"if", Op::Select, 3, boolean}}};

const Function* findFunction(std::string_view name) {
    const auto* found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : found;
}

bool isLogicalOperator(std::string_view word) {
    return word == "and" || word == "or" || word == "not";
}

/// Parses a unit with an optional power, such as `s^2`.
Unit parseUnit(Scanner& in) {
    Unit unit = *findUnit(in.take(in.peek().size()));
    for (const int times : {2, 3}) {
        if (in.accept(fmt::format("^{}", times)) || in.accept(times == 2 ? "²" : "³")) {
            return {{},
                    unit.size * unit.size * (times == 3 ? unit.size : 1),
                    raised(unit.quantity, times)};
        }
    }
    return unit;
}

} // namespace

bool isReserved(std::string_view word) {
    return isLogicalOperator(word) || findFunction(word) != nullptr || word == "true" ||
           word == "false" || word == "pi";
}

Quantity Parser::operand() {
    const SourceLocation at = in_.mark();
    if (in_.numberLength() > 0) {
        return number();
    }
    if (in_.accept("(")) {
        const Quantity inner = nested([&] { return logic(Op::Or); });
        expect(")");
        return inner;
    }
    if (!in_.atWord() || isLogicalOperator(in_.peek())) {
        fail(in_.rest().empty()
                 ? say("a number or a name is missing at the end")
                 : say("a number or a name is missing before {}", inQuotes(in_.peek())),
             at);
    }
    const std::string_view name = in_.take(in_.peek().size());
    if (const auto found = std::ranges::find(symbols_, name, &Symbol::name);
        found != symbols_.end()) {
        return symbol(*found, at);
    }
    if (findFunction(name) != nullptr) {
        return nested([&] { return function(name, at); });
    }
    if (!isReserved(name)) {
        failUnknownName(name, at);
    }
    emit({Op::Number, name == "pi" ? std::numbers::pi_v<float> : name == "true" ? 1.F : 0.F});
    return name == "pi" ? bare : boolean;
}

Quantity Parser::number() {
    const SourceLocation at = in_.mark();
    double value = parseNumber("0" + std::string(in_.take(in_.numberLength()))).value_or(HUGE_VAL);
    Quantity quantity = bare;
    if (findUnit(in_.peek()) != nullptr) {
        const Unit unit = parseUnit(in_);
        value *= unit.size;
        quantity = unit.quantity;
        // A slash belongs to the unit only if no space follows it.
        while (in_.rest().starts_with('/')) {
            Scanner ahead = in_;
            ahead.take(1);
            if (ahead.rest().size() + 1 != in_.rest().size() || findUnit(ahead.peek()) == nullptr) {
                break;
            }
            in_ = ahead;
            const Unit per = parseUnit(in_);
            value /= per.size;
            quantity = product(quantity, raised(per.quantity, -1));
        }
    } else if (in_.atWord() && !isLogicalOperator(in_.peek())) {
        fail(say("{} is not a unit; the units are {}, and '*' multiplies", inQuotes(in_.peek()),
                 listOfUnits()),
             in_.mark());
    }
    if (value > std::numeric_limits<float>::max()) {
        fail(say("this number is too large"), at);
    }
    emit({Op::Number, static_cast<float>(value)});
    return quantity;
}

std::vector<std::string> Parser::names() {
    std::vector<std::string> found;
    if (!in_.accept("(") || in_.accept(")")) {
        return found;
    }
    do {
        const auto name = in_.takeName();
        if (!name) {
            fail(say("this quotation mark is never closed"), in_.mark());
        }
        found.emplace_back(unquoted(*name));
    } while (in_.accept(","));
    expect(")");
    return found;
}

Quantity Parser::symbol(const Symbol& named, SourceLocation at) {
    std::uint32_t subject = 0;
    if (named.argument) {
        expect("(");
        requireQuantity(nested([&] { return logic(Op::Or); }), *named.argument, named.name, at);
        expect(")");
    } else if (named.lookUp) {
        const Result<std::uint32_t> found = named.lookUp(names());
        for (Diagnostic diagnostic : found.diagnostics()) {
            if (diagnostic.severity == Severity::Error) {
                fail(diagnostic.message, at);
            }
            diagnostic.mark = at;
            warnings_.push_back(std::move(diagnostic));
        }
        subject = *found;
    } else if (in_.peek() == "(") {
        fail(say("'{}' takes nothing in brackets", named.name), in_.mark());
    }
    emit({named.argument ? Op::ReadOf : Op::Read, 0, named.slot, subject});
    return named.result;
}

Quantity Parser::function(std::string_view name, SourceLocation at) {
    const Function& called = *findFunction(name);
    const auto wrongCount = [&] {
        fail(sayCount("'{1}' takes {0} value", "'{1}' takes {0} values",
                      static_cast<std::size_t>(called.count), name),
             at);
    };
    expect("(");
    Quantity result = logic(Op::Or);
    requireQuantity(result, called.takes, name, at);
    for (std::size_t i = 1; i < called.count; ++i) {
        if (!in_.accept(",")) {
            wrongCount();
        }
        const Quantity next = logic(Op::Or);
        result = called.op == Op::Select && i == 1 ? next : unify(result, next, name, at);
        if (name == "clamp" && i == 1) {
            emit({Op::Max});
        }
    }
    if (in_.peek() == ",") {
        wrongCount();
    }
    expect(")");
    emit({called.op});
    const bool losesUnit = called.op >= Op::Sin && called.op <= Op::Log;
    return losesUnit ? bare : called.op == Op::Sqrt ? raised(result, 0.5) : result;
}

void Parser::failUnknownName(std::string_view name, SourceLocation at) const {
    std::vector<std::string> known(symbols_.size());
    std::ranges::transform(symbols_, known.begin(), &Symbol::name);
    const std::string all = known.empty() ? "" : say("; the names are {}", allOf(known));
    for (const Function& one : functions) {
        known.emplace_back(one.name);
    }
    const auto meant = closestMatch(name, known);
    fail(say("there is no name {}", inQuotes(name)) + (meant ? didYouMean(meant) : all), at);
}

} // namespace populace::expr
