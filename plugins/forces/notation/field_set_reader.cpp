#include "field_set_reader.h"

#include "core/language.h"
#include "core/text.h"
#include "force_reader.h"

namespace populace::forces {
namespace {

constexpr int deepestUse = 16;
constexpr int maxUses = 1000;
constexpr std::size_t maxGroups = 32;

const std::vector<std::string> statementWords{"force",  "intent", "use", "charge",
                                              "launch", "group",  "then"};

bool isCondition(TextSpan line) {
    const std::string_view word = line.takeWord().text;
    return word == "when" || word == "until";
}

} // namespace

void tryStatement(const Source& source, Diagnostics& faults,
                  const std::function<void()>& statement) {
    try {
        statement();
    } catch (const Diagnostic& fault) {
        if (source.readyMade) {
            throw; // The error is reported at the `use`.
        }
        faults.emplace_back(fault).entity = source.owner;
    }
}

bool isSetting(TextSpan line) {
    return !line.takeNames().empty();
}

FieldSet FieldSetReader::read(std::span<const Block> blocks, Settings settings) {
    Scope scope{.settings = std::move(settings)};
    for (const Block& block : blocks) {
        scope.source = block.source;
        for (const Line& line : *block.lines) {
            tryStatement(block.source, faults_, [&] {
                if (isSetting(line)) {
                    symbolTable_.assign(line, scope, scope);
                    requireNoChildren(line);
                }
            });
        }
    }
    fieldSet_ = {.settings = scope.settings, .inertia = Vec3(scope.settings[massSetting])};
    for (const Block& block : blocks) {
        scope.source = block.source;
        scope.inWorld = block.source.owner.empty();
        readStatements(*block.lines, scope);
    }
    return std::move(fieldSet_);
}

void FieldSetReader::readStatements(const std::vector<Line>& lines, const Scope& scope) {
    std::uint32_t lastGroup = 0;
    for (const Line& line : lines) {
        if (!isSetting(line)) {
            tryStatement(scope.source, faults_, [&] { readStatement(line, scope, lastGroup); });
        }
    }
}

void FieldSetReader::readStatement(const Line& line, const Scope& scope, std::uint32_t& lastGroup) {
    TextSpan rest = line;
    const std::string_view word = rest.takeWord().text;
    if (word == "force" || word == "intent") {
        readForce(line, scope, symbolTable_, fieldSet_);
        return;
    }
    if (word == "group" || (word == "then" && lastGroup != 0)) {
        lastGroup = readGroup(line, scope, word == "then" ? lastGroup : 0);
        return;
    }
    if (word == "use") {
        readUse(rest, scope);
    } else if (word == "charge") {
        readCharges(rest, scope);
    } else if (word == "launch") {
        for (const auto& [axes, text] : SymbolTable::byAxis(rest)) {
            fieldSet_.launch += axes * symbolTable_.number(text, scope);
        }
        fieldSet_.moves = true;
    } else if (word == "then" || isCondition(line)) {
        fail(word == "then" ? say("'{}' belongs after a group", word)
                            : say("'{}' belongs under a group", word),
             line.mark);
    } else {
        fail(say("{} does not begin a statement{}", inQuotes(word),
                 suggestionFor(word, statementWords, marked("besides 'name=number' there are {}"))),
             line.mark);
    }
    requireNoChildren(line);
}

void FieldSetReader::readCharges(const TextSpan& text, const Scope& scope) {
    if (!isSetting(text)) {
        fail(say("write a charge as 'charge kind=number'"), text.mark);
    }
    for (TextSpan item : text.items()) {
        const std::vector<TextSpan> names = item.takeNames();
        if (names.empty() || scope.groups != 0) {
            fail(names.empty() ? say("write a charge as 'kind=number'")
                               : say("a charge cannot be switched; move it out of the group"),
                 item.mark);
        }
        const float charge = symbolTable_.number(item, scope);
        for (const TextSpan& name : names) {
            const std::uint32_t kind = symbolTable_.kind(name.text);
            std::erase_if(fieldSet_.charges, [&](const auto& held) { return held.first == kind; });
            fieldSet_.charges.emplace_back(kind, charge);
            symbolTable_.noteCharge(kind);
        }
    }
}

void FieldSetReader::readUse(TextSpan text, const Scope& scope) {
    const TextSpan name = text.takeWord();
    const auto found = definitions_.find(name.text);
    if (found == definitions_.end()) {
        std::vector<std::string> known;
        for (const auto& [one, block] : definitions_) {
            known.push_back(one);
        }
        fail(say("nothing is defined as {}{}", inQuotes(name.text),
                 suggestionFor(name.text, known, marked("there are {}"))),
             name.mark);
    }
    if (scope.depth == deepestUse || ++uses_ > maxUses) {
        fail(say("{} leads to too many others; does it use itself?", inQuotes(name.text)),
             name.mark);
    }
    Scope inner = scope;
    for (TextSpan item : text.items()) {
        if (isSetting(item)) {
            symbolTable_.assign(item, scope, inner);
        } else if (const TextSpan word = item.takeWord(); word.text == "at") {
            inner.target = readPlace(item, scope, symbolTable_);
            if (inner.target->sort != Place::PlaceKind::Thing &&
                inner.target->sort != Place::PlaceKind::Point) {
                fail(say("a target is one object or one point"), item.mark);
            }
        } else if (!word.text.empty()) {
            fail(say("after the name come 'at' and a target, or settings such as 'length=3'"),
                 word.mark);
        }
    }
    inner.source = found->second.source;
    inner.line = scope.line != 0 ? scope.line : name.mark.line;
    ++inner.depth;
    try {
        for (const Line& line : *found->second.lines) {
            TextSpan rest = line;
            if (const auto names = rest.takeNames(); !names.empty()) {
                // A definition's own settings are defaults, which those of the thing and of the
                // `use` override.
                Scope defaults = inner;
                tryStatement(inner.source, faults_,
                             [&] { symbolTable_.assign(line, inner, defaults); });
                inner.settings.resize(defaults.settings.size(), NAN);
                std::ranges::transform(
                    inner.settings, defaults.settings, inner.settings.begin(),
                    [](float set, float usual) { return std::isnan(set) ? usual : set; });
            }
        }
        readStatements(*found->second.lines, inner);
    } catch (const Diagnostic& fault) {
        fail(say("in {}, {}", inQuotes(name.text), fault.message), name.mark);
    }
}

std::uint32_t FieldSetReader::readGroup(const Line& line, Scope scope, std::uint32_t after) {
    if (fieldSet_.groups.size() == maxGroups) {
        fail(say("an object has at most {} groups", maxGroups), line.mark);
    }
    Group group{scope.groups, after};
    std::vector<Line> members;
    for (const Line& member : line.children) {
        if (isSetting(member)) {
            symbolTable_.assign(member, scope, scope);
            requireNoChildren(member);
        } else if (TextSpan rest = member; isCondition(member)) {
            expr::Expression& condition = rest.takeWord().text == "when" ? group.when : group.until;
            condition = symbolTable_.formula(rest, scope, Time, true);
            requireNoChildren(member);
        } else {
            members.push_back(member);
        }
    }
    const std::uint32_t bit = 1U << fieldSet_.groups.size();
    group.settings = scope.settings;
    fieldSet_.groups.push_back(std::move(group));
    scope.groups |= bit;
    readStatements(members, scope);
    return bit;
}

} // namespace populace::forces
