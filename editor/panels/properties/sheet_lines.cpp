#include "panels/properties/sheet_lines.h"

#include "bodies/motion/clip_entry.h"
#include "core/language.h"
#include "core/overloaded.h"
#include "schema/describe.h"
#include "world/entities.h"
#include "world/mind.h"

#include <QString>

#include <set>
#include <utility>

namespace populace {
namespace {

using Sort = SheetLine::Sort;

/// Whether only the views, the species graph or the forces panel change it.
bool isDrawn(const Property& property) {
    return property.key == keyOf<&Species::node>() || property.key == keyOf<&Population::spots>() ||
           property.key == keyOf<&Tweak::member>() || property.key == keyOf<&Prop::forces>();
}

bool isTallied(const Property& property) {
    return property.key == keyOf<&Population::erased>() ||
           property.key == keyOf<&Population::tweaks>() ||
           property.members == &BoneEdit::schema() ||
           findProperty(ClipContacts::schema(), property.key) == &property;
}

class Lister {
public:
    Lister(std::span<const Subject> subjects, const Catalogue& catalogue)
        : subjects_(subjects), catalogue_(catalogue) {
        for (const Subject& subject : subjects) {
            schemas_.insert(&subject.schema());
        }
    }

    std::vector<SheetLine> list() {
        addGroup(subjects_.back().schema(), {});
        return std::move(lines_);
    }

private:
    bool allHave(const Property& property) const {
        return (subjects_.size() == 1 || property.key != idKey) &&
               std::ranges::all_of(schemas_, [&](const Schema* schema) {
                   const Property* same = findProperty(*schema, property.key);
                   return same != nullptr && same->type == property.type &&
                          same->names.size() == property.names.size();
               });
    }

    bool applies(const Property& property, std::span<const Property> schema,
                 const Path& group) const {
        if (property.appliesTo.empty()) {
            return true;
        }
        const Property& choice = *std::ranges::find(schema, Type::Choice, &Property::type);
        const Path path = group / choice.key;
        return std::ranges::all_of(subjects_, [&](const Subject& subject) {
            return std::ranges::count(property.appliesTo,
                                      std::get<std::string>(*subject.effective(choice, path))) > 0;
        });
    }

    void addGroup(std::span<const Property> rows, const Path& group) {
        for (const Property& property : rows) {
            if (isDrawn(property) || (group.empty() && !allHave(property)) ||
                !applies(property, rows, group)) {
                continue;
            }
            const Path path = group / property.key;
            const bool compound =
                property.list || property.type == Type::Group || property.type == Type::Extension;
            if (compound && group.empty() && !(property.list && isTallied(property))) {
                lines_.push_back({Sort::Heading, &property, path, property.label});
            }
            if (property.list) {
                addList(property, path);
            } else if (property.type == Type::Group) {
                addGroup(*property.members, path);
            } else if (property.type == Type::Extension) {
                addExtension(property, path);
            } else {
                lines_.push_back({Sort::Plain, &property, path, property.label});
            }
        }
    }

    void addList(const Property& property, const Path& path) {
        if (property.members == &Feeling::schema()) {
            lines_.push_back({Sort::Feelings, &property, path, property.label});
            return;
        }
        // A mind's parts and weights have editors of their own.
        const bool ofMind = path.front() == Step(keyOf<&Mind::runs>()) &&
                            (property.type == Type::Group || property.type == Type::Number);
        if (isTallied(property) || ofMind || commonOf(subjects_, property, path).mixed()) {
            lines_.push_back({Sort::Tally, &property, path, property.label});
            return;
        }
        const Value* items = subjects_.back().effective(property, path);
        for (std::size_t i = 0; items != nullptr && i < std::get<List>(*items).size(); ++i) {
            const bool group = property.type == Type::Group;
            lines_.push_back(
                {group ? Sort::Item : Sort::Plain, &property, path / i,
                 group ? say("No. {}", i + 1) : property.label + ' ' + std::to_string(i + 1)});
            if (group) {
                addGroup(*property.members, path / i);
            }
        }
        lines_.push_back({Sort::Adder, &property, path, property.label});
    }

    void addExtension(const Property& property, const Path& path) {
        lines_.push_back({Sort::Plugin, &property, path, property.label});
        const Common kind = commonOf(subjects_, {}, path / kindKey);
        if (!kind.value || kind.mixed()) {
            return;
        }
        if (const Schema* members = catalogue_.membersOf(property, {{{kindKey, *kind.value}}})) {
            addGroup(std::span(*members).subspan(1), path);
        }
    }

    std::span<const Subject> subjects_;
    std::set<const Schema*> schemas_;
    const Catalogue& catalogue_;
    std::vector<SheetLine> lines_;
};

} // namespace

std::vector<SheetLine> linesOf(std::span<const Subject> subjects, const Catalogue& catalogue) {
    return Lister(subjects, catalogue).list();
}

std::vector<SheetLine> linesHolding(std::span<const SheetLine> lines, const std::string& text) {
    const auto holds = [wanted = QString::fromStdString(text)](const std::string& words) {
        return QString::fromStdString(words).contains(wanted, Qt::CaseInsensitive);
    };
    std::vector<SheetLine> kept;
    const SheetLine* heading = nullptr;
    bool headed = false;
    for (const SheetLine& line : lines) {
        if (line.sort == Sort::Heading) {
            heading = &line;
            headed = false;
        } else if (holds(line.label) || holds(nameOf(line.path)) || holds(line.property->help) ||
                   (heading != nullptr && holds(heading->label))) {
            if (heading != nullptr && !std::exchange(headed, true)) {
                kept.push_back(*heading);
            }
            kept.push_back(line);
        }
    }
    return kept;
}

Value newItem(const Subject& subject, const Property& list, const Path& path) {
    if (list.type == Type::Group) {
        Record record;
        for (const Property& member : *list.members) {
            if (member.required) {
                record.set(member.key, member.names.empty() ? member.fallback.value()
                                                            : member.names.front().key);
            }
        }
        return record;
    }
    if (list.type == Type::Choice) {
        return list.names.front().key;
    }
    if (list.type != Type::Triple) {
        return list.type == Type::Text ? Value(std::string()) : Value(list.limits.min);
    }
    // A new point of a route lies a few steps on from the last, or from the start.
    const Value* items = subject.effective(list, path);
    const Value* last = items == nullptr || std::get<List>(*items).empty()
                            ? subject.own({keyOf<&Agent::position>()})
                            : &std::get<List>(*items).back();
    const glm::dvec3 from = last != nullptr ? std::get<glm::dvec3>(*last) : glm::dvec3(0);
    return glm::round((from + glm::dvec3(3, 0, 0)) * 1000.0) / 1000.0;
}

std::string nameOf(const Path& path) {
    std::string name;
    for (const Step& step : path) {
        name += name.empty() ? "" : ".";
        name += std::visit(Overloaded{[](const std::string& key) { return key; },
                                      [](std::size_t index) { return std::to_string(index); }},
                           step);
    }
    return name;
}

} // namespace populace
