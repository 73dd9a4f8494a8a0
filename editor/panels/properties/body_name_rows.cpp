#include "panels/properties/body_name_rows.h"

#include "display/look_names.h"
#include "document/qt_text.h"
#include "panels/properties/sheet_relevance.h"
#include "panels/properties/typing.h"
#include "schema/lookup.h"
#include "world/body_entry.h"

#include <QLineEdit>

#include <QRegularExpression>
#include <map>

namespace populace {
namespace {

std::optional<BodyNames> bodyNamesOf(const Property& property) {
    static const std::map<const Property*, BodyNames> rows{
        {&rowOf<&MaterialColour::material>(), BodyNames::Materials},
        {&rowOf<&MaterialColour::part>(), BodyNames::Parts},
        {&rowOf<&PartChance::part>(), BodyNames::Parts},
        {&rowOf<&Accessory::joint>(), BodyNames::Joints},
        {&rowOf<&SpringSettings::joint>(), BodyNames::SpringJoints},
        {&rowOf<&FaceMapping::morph>(), BodyNames::Morphs}};
    const auto found = rows.find(&property);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

/// The target's body and looks, with what it inherits.
Species bodyTraitsOf(const EditTarget& editTarget) {
    Species traits;
    for (const std::string& key :
         {keyOf<&Traits::body, Species>(), keyOf<&Traits::looks, Species>()}) {
        for (const Value* group : {editTarget.inherited({key}), editTarget.own({key})}) {
            if (group != nullptr) {
                overlay(traits, Record{{{key, *group}}}, {});
            }
        }
    }
    if (namesOneCharacter(*editTarget.record())) {
        traits.looks.characters.clear();
    }
    return traits;
}

std::vector<std::string> namesFor(BodyNames kind, const Project& project,
                                  const EditTarget& editTarget) {
    if (isAsset(editTarget.selection().handle.kind)) {
        return bodyNamesIn(project, editTarget.record()->text(idKey), kind);
    }
    const Species traits = bodyTraitsOf(editTarget);
    return bodyNamesIn(project, traits.looks, traits.body.travel, kind);
}

/// The first of the names that no entry has yet, or else the first.
template <class Entry>
std::string firstUnused(const std::vector<std::string>& names, const std::vector<Entry>& entries,
                        std::string Entry::* member) {
    const auto unused = std::ranges::find_if(names, [&](const std::string& name) {
        return std::ranges::count(entries, name, member) == 0;
    });
    return unused != names.end() ? *unused : names.empty() ? "" : names.front();
}

std::vector<std::string> idsOf(const World& world, Kind kind) {
    std::vector<std::string> ids;
    for (const auto& [handle, record] : world.all(kind)) {
        ids.push_back(record->text(idKey));
    }
    return ids;
}

} // namespace

bool namesPartOfBody(const Property& property) {
    return bodyNamesOf(property).has_value();
}

QStringList bodyNamesFor(const Property& property, const Project& project,
                         std::span<const EditTarget> editTargets) {
    constexpr std::size_t maxTargets = 8;
    QStringList names;
    for (const EditTarget& editTarget :
         editTargets.last(std::min(editTargets.size(), maxTargets))) {
        for (const std::string& name :
             namesFor(bodyNamesOf(property).value(), project, editTarget)) {
            names << toQString(name);
        }
    }
    names.removeDuplicates();
    return names;
}

ValueEditor bodyNameEditor(const CommitCallback& commit) {
    auto* picker = new NoWheelComboBox;
    picker->setEditable(true);
    picker->setInsertPolicy(QComboBox::NoInsert);
    const auto take = [picker, commit] {
        const std::string name = picker->currentText().toStdString();
        commit(constantEdit(name.empty() ? std::nullopt : std::optional<Value>(name)));
    };
    QObject::connect(picker, &QComboBox::activated, picker, take);
    onTextCommitted(picker->lineEdit(), take);
    return {picker, [picker](const CommonValue& common, const QStringList& names) {
                if (picker->lineEdit()->isModified()) {
                    return;
                }
                picker->clear();
                picker->addItems(names);
                const QString text = common.value && !common.mixed()
                                         ? toQString(std::get<std::string>(*common.value))
                                         : QString();
                picker->setCurrentIndex(static_cast<int>(names.indexOf(text)));
                picker->setEditText(text);
                picker->lineEdit()->setCursorPosition(0);
                picker->lineEdit()->setPlaceholderText(common.mixed() ? QObject::tr("mixed")
                                                                      : QObject::tr("none"));
            }};
}

std::optional<Record> newLooksEntry(const Project& project, const EditTarget& editTarget,
                                    const Property& list) {
    if (findProperty(Looks::schema(), list.key) != &list) {
        return std::nullopt;
    }
    const Looks looks = bodyTraitsOf(editTarget).looks;
    Record entry;
    const auto setName = [&](const std::string& key, const std::string& name) {
        if (!name.empty()) {
            entry.set(key, name);
        }
    };
    if (list.members == &CharacterChoice::schema()) {
        setName(keyOf<&CharacterChoice::character>(),
                looks.characters.empty() && !looks.character.empty()
                    ? looks.character
                    : firstUnused(idsOf(project.world, Kind::Character), looks.characters,
                                  &CharacterChoice::character));
        entry.set(keyOf<&CharacterChoice::weight>(), 1.0);
    } else if (list.members == &MaterialColour::schema()) {
        entry.set(keyOf<&MaterialColour::palette>(),
                  List{newPaletteColour(0), newPaletteColour(1), newPaletteColour(2),
                       newPaletteColour(3)});
    } else if (list.members == &PartChance::schema()) {
        // Any other part may be the body itself, which should not vanish.
        static const QRegularExpression worn("hat|cap|helmet|hair|glasses|bag|scarf|shield",
                                             QRegularExpression::CaseInsensitiveOption);
        std::vector<std::string> names = namesFor(BodyNames::Parts, project, editTarget);
        const auto isWorn = [](const std::string& name) { return toQString(name).contains(worn); };
        std::ranges::stable_partition(names, isWorn);
        const std::string part = firstUnused(names, looks.parts, &PartChance::part);
        setName(keyOf<&PartChance::part>(), part);
        entry.set(keyOf<&PartChance::chance>(), isWorn(part) ? 0.5 : 1.0);
    } else {
        std::vector<std::string> models;
        for (const QString& id :
             sensibleIdsFor(rowOf<&Accessory::model>(), {}, project, editTarget, allIds)) {
            models.push_back(id.toStdString());
        }
        setName(keyOf<&Accessory::model>(),
                firstUnused(models, looks.accessories, &Accessory::model));
        entry.set(keyOf<&Accessory::joint>(), crownJoint);
    }
    return entry;
}

Value newPaletteColour(std::size_t index) {
    constexpr std::array colours{rgb(0xcf4f3c), rgb(0x5f8fc4), rgb(0x8fae55),
                                 rgb(0xefb93f), rgb(0x9466a0), rgb(0xf6ecd6)};
    return toText(colours.at(index % colours.size()));
}

} // namespace populace
