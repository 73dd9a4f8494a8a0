#include "force_reader.h"

#include "core/language.h"
#include "core/text.h"

namespace populace::forces {
namespace {

using Category = Place::PlaceKind;

constexpr std::size_t maxFields = 256;

const std::vector<std::string> clauseWords{"field", "at", "affect", "kind", "within", "draw"};
const std::vector<std::string> affectWords{"x",     "y",    "z",    "delta", "vn",     "vt",
                                           "speed", "spin", "lift", "side",  "posture"};

using Clauses = std::map<std::string_view, TextSpan>;

Clauses clausesOf(const Line& force) {
    Clauses clauses;
    for (const Line& line : force.children) {
        TextSpan rest = line;
        const TextSpan word = rest.takeWord();
        if (std::ranges::count(clauseWords, word.text) == 0) {
            fail(say("a force has no {}{}", inQuotes(word.text),
                     suggestionFor(word.text, clauseWords, marked("it takes {}"))),
                 word.mark);
        }
        if (!clauses.emplace(word.text, rest).second) {
            fail(say("this force has '{}' twice", word.text), word.mark);
        }
        if (rest.text.empty() != (word.text == "draw")) {
            fail(rest.text.empty() ? say("something is missing after '{}'", word.text)
                                   : say("nothing follows 'draw'"),
                 rest.mark);
        }
        requireNoChildren(line);
    }
    if (!clauses.contains("field")) {
        fail(say("this force has no 'field' indented under it"), force.mark);
    }
    return clauses;
}

/// What `affect` names: some axes, and at most one other word.
struct Affected {
    Vec3 axes{0};
    TextSpan word;
};

Affected affectedBy(TextSpan text) {
    Affected affected;
    while (!text.text.empty()) {
        const TextSpan word = text.takeWord();
        if (word.text == ",") {
            continue;
        }
        if (std::ranges::count(affectWords, word.text) == 0) {
            fail(say("a force cannot affect {}{}", inQuotes(word.text),
                     suggestionFor(word.text, affectWords, marked("it can affect {}"))),
                 word.mark);
        }
        if (word.text.size() == 1) {
            affected.axes[word.text.front() - 'x'] = 1;
        } else if (affected.word.text.empty()) {
            affected.word = word;
        } else {
            fail(say("a force cannot affect both '{}' and '{}'; write two", affected.word.text,
                     word.text),
                 word.mark);
        }
    }
    affected.axes = affected.axes == Vec3(0) ? Vec3(1) : affected.axes;
    return affected;
}

/// The couplings of one formula. On a surface, an axis is either normal or tangential to it.
std::vector<std::pair<Coupling, Vec3>> couplingsOf(const Place& place, const TextSpan& word,
                                                   Vec3 axes) {
    const bool flat = place.isSurface() || place.sort == Category::Plane;
    if (place.sort <= Category::Air &&
        (word.text == "vn" || word.text == "vt" || word.text == "side")) {
        fail(say("'{}' needs another object or a surface after 'at'", word.text), word.mark);
    }
    for (const auto& [name, coupling] : {std::pair("vn", Coupling::Away),
                                         {"vt", Coupling::Sliding},
                                         {"speed", Coupling::Motion},
                                         {"spin", Coupling::Spinning},
                                         {"lift", Coupling::Lift},
                                         {"side", Coupling::Side},
                                         {"posture", Coupling::Posture}}) {
        if (word.text == name) {
            return {{coupling, flat && coupling != Coupling::Motion ? Vec3(1) : axes}};
        }
    }
    if (!flat) {
        return {{Coupling::Away, axes}};
    }
    std::vector<std::pair<Coupling, Vec3>> couplings;
    if (std::exchange(axes[place.axis], 0.F) != 0) {
        couplings.emplace_back(Coupling::Away, Vec3(1));
    }
    if (axes != Vec3(0)) {
        couplings.emplace_back(Coupling::Sliding, axes.x + axes.y + axes.z == 2 ? Vec3(1) : axes);
    }
    return couplings;
}

/// Reads everything but the formula and its coupling.
Field readFieldClauses(const Line& line, const Clauses& clauses, const Scope& scope,
                       SymbolTable& symbolTable) {
    TextSpan name = line;
    const TextSpan word = name.takeWord();
    Field field{.name = name.text.empty() ? say("{} on line {}", word.text, line.mark.line)
                                          : std::string(name.text),
                .settings = scope.settings,
                .intent = word.text == "intent",
                .drawn = clauses.contains("draw"),
                .groups = scope.groups,
                .line = scope.line != 0 ? scope.line : clauses.at("field").mark.line,
                .inWorld = scope.inWorld};
    if (const auto kind = clauses.find("kind"); kind != clauses.end()) {
        if (!expr::isWord(kind->second.text)) {
            fail(say("a kind is one word"), kind->second.mark);
        }
        field.kind = symbolTable.kind(kind->second.text);
        field.place.sort = Category::Others;
        symbolTable.noteKindWanted(kind->second, scope.source);
    }
    if (const auto at = clauses.find("at"); at != clauses.end()) {
        field.place = readPlace(at->second, scope, symbolTable);
        if (field.kind == none ? field.place.sort == Category::Others
                               : field.place.sort < Category::Plane) {
            fail(field.kind == none
                     ? say("say which others with 'kind'")
                     : say("only objects have a kind, and this place is not an object"),
                 at->second.mark);
        }
    }
    field.within = field.place.isSurface() ? 0 : unlimited;
    if (const auto within = clauses.find("within"); within != clauses.end()) {
        field.within = symbolTable.number(within->second, scope);
        if (field.within < 0) {
            fail(say("a range cannot be negative"), within->second.mark);
        }
    }
    if (field.drawn && field.place.sort != Category::Point && field.place.sort != Category::Thing) {
        fail(say("a string is drawn only to one object or one point"), clauses.at("draw").mark);
    }
    return field;
}

} // namespace

void readForce(const Line& line, const Scope& scope, SymbolTable& symbolTable, FieldSet& fieldSet) {
    const Clauses clauses = clausesOf(line);
    const Affected affected =
        affectedBy(clauses.contains("affect") ? clauses.at("affect") : TextSpan());
    Field field = readFieldClauses(line, clauses, scope, symbolTable);
    if (affected.word.text == "posture" && !field.intent) {
        fail(say("only an intent can affect posture"), affected.word.mark);
    }
    std::vector<Field> fields;
    for (const auto& [named, text] : SymbolTable::byAxis(clauses.at("field"))) {
        const Vec3 axes = named * affected.axes;
        if (axes == Vec3(0)) {
            fail(say("this is for an axis that 'affect' leaves out, so it would do nothing"),
                 text.mark);
        }
        if (affected.word.text == "delta") {
            const float mass = -symbolTable.number(text, scope);
            if (mass < 1e-6F || mass > 1e12F || scope.groups != 0) {
                fail(scope.groups != 0
                         ? say("inertia cannot be switched; move it out of the group")
                         : say("inertia must attract, with a strength from -0.000001 to -1e12"),
                     text.mark);
            }
            fieldSet.inertia = fieldSet.inertia * (1.F - axes) + axes * mass;
            fieldSet.inertias.push_back(
                {field.name, field.line, field.inWorld, {{0, -mass}, {1, -mass}}});
            continue;
        }
        field.strength = symbolTable.formula(text, scope, Gap);
        field.readsGap = field.strength.reads(Gap);
        field.readsMotion =
            std::ranges::any_of(field.strength.code(), [](const expr::Instruction& step) {
                return step.op == expr::Op::Read && step.slot >= Across && step.slot <= Load;
            });
        for (const auto& [coupling, couplingAxes] : couplingsOf(field.place, affected.word, axes)) {
            field.coupling = coupling;
            field.axes = couplingAxes;
            field.formulaId = symbolTable.formulaIdOf(field);
            fields.push_back(field);
        }
    }
    if (fieldSet.fields.size() + fields.size() > maxFields) {
        fail(say("an object has at most {} fields", maxFields), line.mark);
    }
    fieldSet.fields.insert(fieldSet.fields.end(), fields.begin(), fields.end());
    fieldSet.moves = true;
}

} // namespace populace::forces
