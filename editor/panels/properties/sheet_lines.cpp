#include "panels/properties/sheet_lines.h"

#include "core/language.h"
#include "core/overloaded.h"
#include "panels/properties/body_name_rows.h"
#include "panels/properties/sheet_relevance.h"
#include "schema/lookup.h"
#include "world/clip_entry.h"
#include "world/entities.h"
#include "world/mind.h"
#include "world/navigation_entities.h"
#include "world/original_ids.h"

#include <QString>

#include <set>
#include <utility>

namespace populace {
namespace {

using LineKind = SheetLine::LineKind;

/// Whether only a rename, an import, the views, the species graph or the forces panel change it.
bool isEditedElsewhere(const Property& property) {
    return property.key == keyOf<&Species::node>() || property.key == keyOf<&Population::spots>() ||
           property.key == keyOf<&Tweak::member>() || property.key == keyOf<&Prop::forces>() ||
           property.key == keyOf<&AssetEntry::sourceFolder>() || property.key == originalIdKey;
}

bool showsCountOnly(const Property& property) {
    return property.key == keyOf<&Population::erased>() ||
           property.key == keyOf<&Population::tweaks>() ||
           property.members == &BoneEdit::schema() ||
           findProperty(ClipContacts::schema(), property.key) == &property;
}

/// Null if the property refers to nothing, or the world has none of that.
const Record* firstReferredTo(const World& world, const Property& property) {
    const auto kind =
        property.refersTo.empty() ? std::nullopt : findCollection(property.refersTo.front());
    return kind && !world.all(*kind).empty() ? world.all(*kind).begin()->second.get() : nullptr;
}

class SheetLineBuilder {
public:
    SheetLineBuilder(std::span<const EditTarget> editTargets, const Catalogue& catalogue)
        : editTargets_(editTargets), catalogue_(catalogue) {
        for (const EditTarget& editTarget : editTargets) {
            schemas_.insert(&editTarget.schema());
        }
    }

    std::vector<SheetLine> list() {
        addGroup(editTargets_.back().schema(), {});
        return std::move(lines_);
    }

private:
    bool allHave(const Property& property) const {
        return (editTargets_.size() == 1 || property.key != idKey) &&
               std::ranges::all_of(schemas_, [&](const Schema* schema) {
                   const Property* same = findProperty(*schema, property.key);
                   return same != nullptr && same->type == property.type &&
                          same->names.size() == property.names.size();
               });
    }

    /// A part is placed by its whole, and a painted area's points by the brush.
    bool isDerived(const Property& property) const {
        const std::string& shape = editTargets_.back().record()->text(keyOf<&Prop::shape>());
        return (shape == choiceKey<&Prop::shape>(Shape::Part) &&
                (&property == &rowOf<&Prop::position>() ||
                 &property == &rowOf<&Prop::heading>())) ||
               (shape == choiceKey<&CostArea::shape>(CostArea::Outline::Painted) &&
                &property == &rowOf<&CostArea::points>());
    }

    bool applies(const Property& property, std::span<const Property> schema,
                 const PropertyPath& group) const {
        if (isDerived(property)) {
            return false;
        }
        if (property.appliesTo.empty()) {
            return true;
        }
        const Property& choice = *std::ranges::find(schema, Type::Choice, &Property::type);
        const PropertyPath path = group / choice.key;
        return std::ranges::all_of(editTargets_, [&](const EditTarget& editTarget) {
            return std::ranges::count(property.appliesTo,
                                      std::get<std::string>(*editTarget.effective(choice, path))) >
                   0;
        });
    }

    /// A value that is set stays in sight, so that it can be reverted.
    bool anyIsAffected(const Property& property, const PropertyPath& path) const {
        return std::ranges::any_of(editTargets_, [&](const EditTarget& editTarget) {
            return hasEffect(property, editTarget) || editTarget.own(path) != nullptr;
        });
    }

    void addGroup(std::span<const Property> rows, const PropertyPath& group) {
        for (const Property& property : rows) {
            if (isEditedElsewhere(property) || (group.empty() && !allHave(property)) ||
                !applies(property, rows, group) || !anyIsAffected(property, group / property.key)) {
                continue;
            }
            const PropertyPath path = group / property.key;
            const bool compound =
                property.list || property.type == Type::Group || property.type == Type::Extension;
            if (compound && group.empty() && !(property.list && showsCountOnly(property))) {
                lines_.push_back({LineKind::Heading, &property, path, property.label});
            }
            if (property.list) {
                addList(property, path);
            } else if (property.type == Type::Group) {
                addGroup(*property.members, path);
            } else if (property.type == Type::Extension) {
                addExtension(property, path);
            } else {
                lines_.push_back({LineKind::Plain, &property, path, property.label});
            }
        }
    }

    void addList(const Property& property, const PropertyPath& path) {
        if (property.members == &Feeling::schema()) {
            lines_.push_back({LineKind::Feelings, &property, path, property.label});
            return;
        }
        // A mind's parts and weights have editors of their own.
        const bool ofMind = path.front() == PathSegment(keyOf<&Mind::runs>()) &&
                            (property.type == Type::Group || property.type == Type::Number);
        if (showsCountOnly(property) || ofMind ||
            commonValueOf(editTargets_, property, path).mixed()) {
            lines_.push_back({LineKind::ItemCount, &property, path, property.label});
            return;
        }
        const Value* items = editTargets_.back().effective(property, path);
        for (std::size_t i = 0; items != nullptr && i < std::get<List>(*items).size(); ++i) {
            const bool group = property.type == Type::Group;
            lines_.push_back({group ? LineKind::Item : LineKind::Plain, &property, path / i,
                              group && path.size() == 1
                                  ? say("No. {}", i + 1)
                                  : property.label + ' ' + std::to_string(i + 1)});
            if (group) {
                addGroup(*property.members, path / i);
            }
        }
        lines_.push_back({LineKind::AppendButton, &property, path, property.label});
    }

    void addExtension(const Property& property, const PropertyPath& path) {
        lines_.push_back({LineKind::Plugin, &property, path, property.label});
        const CommonValue kind = commonValueOf(editTargets_, {}, path / kindKey);
        if (!kind.value || kind.mixed()) {
            return;
        }
        if (const Schema* members = catalogue_.membersOf(property, {{{kindKey, *kind.value}}})) {
            addGroup(std::span(*members).subspan(1), path);
        }
    }

    std::span<const EditTarget> editTargets_;
    std::set<const Schema*> schemas_;
    const Catalogue& catalogue_;
    std::vector<SheetLine> lines_;
};

bool isWithin(const PropertyPath& path, const PropertyPath& group) {
    return std::ranges::mismatch(group, path).in1 == group.end();
}

/// The lines that match or whose heading does, each under its heading and its item's title.
std::vector<SheetLine> linesWhere(std::span<const SheetLine> lines,
                                  const std::function<bool(const SheetLine&)>& matches) {
    std::vector<SheetLine> kept;
    std::vector<SheetLine> unshownTitles;
    bool headingMatches = false;
    for (const SheetLine& line : lines) {
        if (line.lineKind == LineKind::Heading) {
            unshownTitles = {line};
            headingMatches = matches(line);
            continue;
        }
        std::erase_if(unshownTitles, [&](const SheetLine& title) {
            return title.lineKind == LineKind::Item && !isWithin(line.path, title.path);
        });
        if (headingMatches || matches(line)) {
            std::ranges::move(std::exchange(unshownTitles, {}), std::back_inserter(kept));
            kept.push_back(line);
        } else if (line.lineKind == LineKind::Item) {
            unshownTitles.push_back(line);
        }
    }
    return kept;
}

} // namespace

std::vector<SheetLine> sheetLinesOf(std::span<const EditTarget> editTargets,
                                    const Catalogue& catalogue) {
    return SheetLineBuilder(editTargets, catalogue).list();
}

std::vector<SheetLine> filterLines(std::span<const SheetLine> lines, const std::string& text) {
    const auto holds = [wanted = QString::fromStdString(text)](const std::string& words) {
        return QString::fromStdString(words).contains(wanted, Qt::CaseInsensitive);
    };
    std::vector<SheetLine> byName = linesWhere(lines, [&](const SheetLine& line) {
        return holds(line.label) || holds(dottedName(line.path));
    });
    std::vector<SheetLine> kept =
        !byName.empty()
            ? std::move(byName)
            : linesWhere(lines, [&](const SheetLine& line) { return holds(line.property->help); });
    for (SheetLine& line : kept) {
        line.detail = line.detail && text.empty();
    }
    return kept;
}

Value newItem(const Project& project, const EditTarget& editTarget, const Property& list,
              const PropertyPath& path) {
    if (std::optional<Record> entry = newLooksEntry(project, editTarget, list)) {
        return *std::move(entry);
    }
    if (list.type == Type::Colour) {
        const Value* palette = editTarget.effective(list, path);
        return newPaletteColour(palette != nullptr ? std::get<List>(*palette).size() : 0);
    }
    if (list.type == Type::Group) {
        Record record;
        for (const Property& member : *list.members) {
            if (const Record* first = member.required && member.names.empty()
                                          ? firstReferredTo(project.world, member)
                                          : nullptr) {
                record.set(member.key, first->text(idKey));
            } else if (member.required) {
                record.set(member.key, member.names.empty() ? member.defaultValue.value()
                                                            : member.names.front().key);
            }
        }
        return record;
    }
    if (list.type == Type::Choice) {
        return list.names.front().key;
    }
    if (list.type == Type::Pair) {
        return glm::dvec2(0);
    }
    if (list.type != Type::Triple) {
        return list.type == Type::Text ? Value(std::string()) : Value(list.limits.min);
    }
    // A new point of a route lies a few steps on from the last, or from the start.
    const Value* items = editTarget.effective(list, path);
    const Value* last = items == nullptr || std::get<List>(*items).empty()
                            ? editTarget.own({keyOf<&Agent::position>()})
                            : &std::get<List>(*items).back();
    const glm::dvec3 from = last != nullptr ? std::get<glm::dvec3>(*last) : glm::dvec3(0);
    return glm::round((from + glm::dvec3(3, 0, 0)) * 1000.0) / 1000.0;
}

std::string dottedName(const PropertyPath& path) {
    std::string name;
    for (const PathSegment& step : path) {
        name += name.empty() ? "" : ".";
        name += std::visit(Overloaded{[](const std::string& key) { return key; },
                                      [](std::size_t index) { return std::to_string(index); }},
                           step);
    }
    return name;
}

} // namespace populace
