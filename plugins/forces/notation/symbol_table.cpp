#include "symbol_table.h"

#include "core/language.h"
#include "core/text.h"
#include "expr/parse.h"

#include <fmt/core.h>

namespace populace::forces {
namespace {

constexpr std::size_t maxSettings = 500;

std::uint32_t indexIn(std::vector<std::string>& names, std::string_view name) {
    const auto index = static_cast<std::uint32_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size()) {
        names.emplace_back(name);
    }
    return index;
}

} // namespace

SymbolTable::SymbolTable(std::span<const FieldEntity> things) : things_(things) {
    for (auto i = static_cast<std::uint32_t>(things.size()); i-- > 0;) {
        ids_[things[i].id] = i;
    }
}

std::uint32_t SymbolTable::thing(const TextSpan& name) const {
    if (const auto found = ids_.find(name.text); found != ids_.end()) {
        return found->second;
    }
    std::vector<std::string> ids;
    for (const auto& [id, index] : ids_) {
        if (equalsIgnoringCase(id, name.text)) {
            return index;
        }
        ids.push_back(id);
    }
    if (!equalsIgnoringCase(name.text, "floor")) {
        fail(say("nothing in the world is called {}{}", inQuotes(name.text),
                 suggestionFor(name.text, ids)),
             name.mark);
    }
    return groundIndex;
}

std::uint32_t SymbolTable::kind(std::string_view name) {
    return indexIn(kinds_, name);
}

std::uint32_t SymbolTable::setting(std::string_view name) {
    return indexIn(settings_, name);
}

std::uint32_t SymbolTable::subject(std::span<const std::string> names, const TextSpan& text,
                                   const Scope& scope, Variable asked) {
    if (names.size() != 1) {
        fail(say("'{}' takes one name in brackets", variableNames[asked]), text.mark);
    }
    const TextSpan name{names.front(), text.mark};
    if (asked == Other) {
        recordMention(askedOfOthers_, name, scope.source);
        read_.insert(names.front());
        return setting(name.text);
    }
    if (name.text != "target") {
        return thing(name);
    }
    if (!scope.target) {
        fail(say("this needs a target; name one after 'at' where it is used"), text.mark);
    }
    if (scope.target->thing != none) {
        return scope.target->thing;
    }
    points_.push_back(scope.target->point);
    return static_cast<std::uint32_t>(things_.size() + points_.size() - 1);
}

expr::Expression SymbolTable::formula(const TextSpan& text, const Scope& scope, Variable first,
                                      bool truth) {
    std::vector<expr::Symbol> symbols;
    for (std::uint32_t slot = 0; slot < VariableCount; ++slot) {
        // A condition has no place, but may ask the agent's own speed.
        if (slot >= first || (truth && slot >= Speed && slot <= SpeedZ)) {
            symbols.push_back({variableNames[slot], expr::anyNumber, slot});
        }
        if (slot >= first && slot >= Distance) {
            symbols.back().lookUp = [&, slot](std::span<const std::string> names) {
                return Result(subject(names, text, scope, static_cast<Variable>(slot)));
            };
        }
    }
    for (std::uint32_t i = 0; i < scope.settings.size(); ++i) {
        if (!std::isnan(scope.settings[i])) {
            symbols.push_back({settings_[i], expr::anyNumber, VariableCount + i});
        }
    }
    auto parsed =
        expr::parse(text.text, symbols, truth ? expr::boolean : expr::anyNumber, text.mark);
    if (!parsed) {
        fail(parsed.diagnostics().front().message, parsed.diagnostics().front().mark);
    }
    for (const expr::Instruction& step : parsed->code()) {
        if (step.op == expr::Op::Read && step.slot >= VariableCount) {
            read_.insert(settings_[step.slot - VariableCount]);
        }
    }
    return *std::move(parsed);
}

float SymbolTable::number(const TextSpan& text, const Scope& scope) {
    const float value =
        formula(text, scope, VariableCount).evaluate([&](std::uint32_t slot, std::uint32_t, float) {
            return scope.settings[slot - VariableCount];
        });
    if (!std::isfinite(value)) {
        fail(say("{} does not come to a finite number", inQuotes(text.text)), text.mark);
    }
    return value;
}

void SymbolTable::assign(const TextSpan& text, const Scope& from, Scope& into) {
    for (TextSpan item : text.items()) {
        const std::vector<TextSpan> names = item.takeNames();
        if (names.empty()) {
            fail(say("write a setting as 'name=number', and a decimal with a point"), item.mark);
        }
        const float value = number(item, from);
        for (const TextSpan& name : names) {
            if (expr::isReserved(name.text) || std::ranges::count(variableNames, name.text) > 0) {
                fail(say("{} is computed, and cannot be set", inQuotes(name.text)), name.mark);
            }
            if (settings_.size() >= maxSettings && std::ranges::count(settings_, name.text) == 0) {
                fail(say("a world has at most {} names of settings", maxSettings), name.mark);
            }
            const std::uint32_t index = setting(name.text);
            if (index == massSetting && (value < 1e-6F || value > 1e12F)) {
                fail(say("a mass must be from 0.000001 to 1e12 kg"), item.mark);
            }
            into.settings.resize(std::max<std::size_t>(into.settings.size(), index + 1), NAN);
            into.settings[index] = value;
            set_.emplace(name.text);
            recordMention(authored_, name, from.source);
            if (from.source.readyMade) {
                read_.emplace(name.text);
            }
        }
    }
}

std::vector<std::pair<Vec3, TextSpan>> SymbolTable::byAxis(const TextSpan& text) {
    if (text.text.empty()) {
        fail(say("a formula is missing here"), text.mark);
    }
    std::vector<std::pair<Vec3, TextSpan>> formulas;
    Vec3 taken(0);
    for (TextSpan item : text.items()) {
        const std::vector<TextSpan> names = item.takeNames();
        Vec3 axes(names.empty() ? 1.F : 0.F);
        for (const TextSpan& name : names) {
            if (name.text != "x" && name.text != "y" && name.text != "z") {
                fail(say("{} is not an axis; the axes are x, y and z", inQuotes(name.text)),
                     name.mark);
            }
            axes[name.text.front() - 'x'] = 1;
        }
        if (glm::dot(axes, taken) > 0) {
            fail(say("an axis has two formulas; write a decimal with a point"), item.mark);
        }
        taken += axes;
        formulas.emplace_back(axes, item);
    }
    return formulas;
}

void SymbolTable::recordMention(Mentions& mentions, const TextSpan& name, const Source& source) {
    if (!source.readyMade) {
        mentions.try_emplace(std::string(name.text),
                             Diagnostic{Severity::Warning, {}, name.mark, {}, source.owner});
    }
}

void SymbolTable::noteKindWanted(const TextSpan& name, const Source& source) {
    recordMention(kindsWanted_, name, source);
}

std::uint32_t SymbolTable::formulaIdOf(const Field& field) {
    std::string key = fmt::format("{} {} {} {} {}{}{}", static_cast<int>(field.place.sort),
                                  static_cast<int>(field.coupling), field.kind, field.within,
                                  field.axes.x, field.axes.y, field.axes.z);
    for (const expr::Instruction& step : field.strength.code()) {
        key += fmt::format(" {},{},{},{}", static_cast<int>(step.op), step.number, step.slot,
                           step.subject);
    }
    return formulaIds_.try_emplace(key, static_cast<std::uint32_t>(formulaIds_.size()))
        .first->second;
}

Diagnostics SymbolTable::unusedNameWarnings() const {
    Diagnostics warnings;
    const auto check = [&](const Mentions& mentions, const std::set<std::string>& known,
                           fmt::format_string<std::string> lack) {
        for (const auto& [name, where] : mentions) {
            if (!known.contains(name)) {
                warnings.emplace_back(where).message =
                    say(lack, inQuotes(name)) + suggestionFor(name, {known.begin(), known.end()});
            }
        }
    };
    std::set<std::string> carried;
    for (const std::uint32_t kind : carried_) {
        carried.insert(kinds_[kind]);
    }
    check(authored_, read_, marked("no field reads {}"));
    check(askedOfOthers_, set_, marked("nothing sets {}"));
    check(kindsWanted_, carried, marked("nothing has a charge of the kind {}"));
    return warnings;
}

} // namespace populace::forces
