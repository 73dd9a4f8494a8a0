#include "force_reader.h"

#include "core/language.h"
#include "core/text.h"

namespace populace::forces {
namespace {

using Sort = Place::Sort;

constexpr std::size_t mostFields = 256;

const std::vector<std::string> clauseWords{"field", "at", "affect", "kind", "within", "draw"};
const std::vector<std::string> affectWords{"x",     "y",    "z",    "delta", "vn",     "vt",
                                           "speed", "spin", "lift", "side",  "posture"};

using Clauses = std::map<std::string_view, Phrase>;

Clauses clausesOf(const Line& force) {
    Clauses clauses;
    for (const Line& line : force.under) {
        Phrase rest = line;
        const Phrase word = rest.takeWord();
        if (std::ranges::count(clauseWords, word.text) == 0) {
            fail(say("a force has no {}{}", inQuotes(word.text),
                     adviceOn(word.text, clauseWords, marked("it takes {}"))),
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
        needNothingUnder(line);
    }
    if (!clauses.contains("field")) {
        fail(say("this force has no 'field' indented under it"), force.mark);
    }
    return clauses;
}

/// What `affect` names: some axes, and at most one other word.
struct Affected {
    Vec3 axes{0};
    Phrase word;
};

Affected affectedBy(Phrase text) {
    Affected affected;
    while (!text.text.empty()) {
        const Phrase word = text.takeWord();
        if (word.text == ",") {
            continue;
        }
        if (std::ranges::count(affectWords, word.text) == 0) {
            fail(say("a force cannot affect {}{}", inQuotes(word.text),
                     adviceOn(word.text, affectWords, marked("it can affect {}"))),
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

/// The ways in which one formula acts. On a surface, an axis is either across it or along it.
std::vector<std::pair<Coupling, Vec3>> couplingsOf(const Place& place, const Phrase& word,
                                                   Vec3 axes) {
    const bool flat = place.isSkin() || place.sort == Sort::Plane;
    if (place.sort <= Sort::Air &&
        (word.text == "vn" || word.text == "vt" || word.text == "side")) {
        fail(say("'{}' needs another thing or a surface after 'at'", word.text), word.mark);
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

/// Everything but the formula and its coupling.
Field outlineField(const Line& line, const Clauses& clauses, const Scope& scope,
                   Glossary& glossary) {
    Phrase name = line;
    const Phrase word = name.takeWord();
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
        field.kind = glossary.kind(kind->second.text);
        field.place.sort = Sort::Others;
        glossary.noteKindWanted(kind->second, scope.source);
    }
    if (const auto at = clauses.find("at"); at != clauses.end()) {
        field.place = readPlace(at->second, scope, glossary);
        if (field.kind == none ? field.place.sort == Sort::Others
                               : field.place.sort < Sort::Plane) {
            fail(field.kind == none ? say("say which others with 'kind'")
                                    : say("only things have a kind, and this place is none"),
                 at->second.mark);
        }
    }
    field.within = field.place.isSkin() ? 0 : endless;
    if (const auto within = clauses.find("within"); within != clauses.end()) {
        field.within = glossary.number(within->second, scope);
        if (field.within < 0) {
            fail(say("a range cannot be negative"), within->second.mark);
        }
    }
    if (field.drawn && field.place.sort != Sort::Point && field.place.sort != Sort::Thing) {
        fail(say("a string is drawn only to one thing or one point"), clauses.at("draw").mark);
    }
    return field;
}

} // namespace

void readForce(const Line& line, const Scope& scope, Glossary& glossary, Kit& kit) {
    const Clauses clauses = clausesOf(line);
    const Affected affected =
        affectedBy(clauses.contains("affect") ? clauses.at("affect") : Phrase());
    Field field = outlineField(line, clauses, scope, glossary);
    if (affected.word.text == "posture" && !field.intent) {
        fail(say("only an intent can affect posture"), affected.word.mark);
    }
    std::vector<Field> fields;
    for (const auto& [named, text] : Glossary::byAxis(clauses.at("field"))) {
        const Vec3 axes = named * affected.axes;
        if (axes == Vec3(0)) {
            fail(say("this is for an axis that 'affect' leaves out, so it would do nothing"),
                 text.mark);
        }
        if (affected.word.text == "delta") {
            const float mass = -glossary.number(text, scope);
            if (mass < 1e-6F || mass > 1e12F || scope.groups != 0) {
                fail(scope.groups != 0
                         ? say("inertia cannot be switched; move it out of the group")
                         : say("inertia must attract, with a strength from -0.000001 to -1e12"),
                     text.mark);
            }
            kit.inertia = kit.inertia * (1.F - axes) + axes * mass;
            kit.inertias.push_back(
                {field.name, field.line, field.inWorld, {{0, -mass}, {1, -mass}}});
            continue;
        }
        field.strength = glossary.formula(text, scope, Gap);
        field.readsGap = field.strength.reads(Gap);
        field.readsMotion =
            std::ranges::any_of(field.strength.code(), [](const expr::Instruction& step) {
                return step.op == expr::Op::Read && step.slot >= Across && step.slot <= Load;
            });
        for (const auto& [coupling, ways] : couplingsOf(field.place, affected.word, axes)) {
            field.coupling = coupling;
            field.axes = ways;
            field.law = glossary.lawOf(field);
            fields.push_back(field);
        }
    }
    if (kit.fields.size() + fields.size() > mostFields) {
        fail(say("a thing has at most {} fields", mostFields), line.mark);
    }
    kit.fields.insert(kit.fields.end(), fields.begin(), fields.end());
    kit.moves = true;
}

} // namespace populace::forces
