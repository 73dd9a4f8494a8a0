#include "panels/species/graph_menus.h"

#include "core/language.h"
#include "document/names.h"
#include "operations/authoring.h"
#include "operations/relations.h"
#include "schema/lookup.h"
#include "tools/picking.h"
#include "world/operations.h"

#include <QMenu>

namespace populace {
namespace {

QString graphMenuText(const std::string& utf8) {
    return withNames(utf8).replace('&', "&&");
}

void addExtendsAction(QMenu& menu, Document& document, const Selection& child,
                      const std::string& parent) {
    const std::string& key = keyOf<&Species::extends>();
    const bool does = document.world().find(child.handle)->text(key) == parent;
    QAction* action =
        menu.addAction(QMenu::tr("Extends %1").arg(graphMenuText(parent)), &menu, [=, &document] {
            document.commit(setValue(document.world(), {&child, 1}, {key},
                                     does ? std::nullopt : std::optional<Value>(parent),
                                     say("Change the parent of {}")));
        });
    action->setCheckable(true);
    action->setChecked(does);
}

} // namespace

void fillArrowMenu(QMenu& menu, Document& document, const std::string& from,
                   const std::string& to) {
    const World& world = document.world();
    const auto source = selectionOf(world, from);
    if (!source || !source->hasTraits()) {
        menu.addAction(QMenu::tr("An avatar's feelings are its visitor's own"))->setEnabled(false);
        return;
    }
    const auto offer = [&](const QString& label, const std::optional<Value>& feeling) {
        return menu.addAction(label, &menu, [=, &document] {
            document.commit(setFeelingTransaction(document.world(), from, to, feeling));
        });
    };
    const EditTarget editTarget = editTargetOf(world, *source);
    const FeelingRecords held = feelingOf(editTarget, to);
    for (const Name& name : rowOf<&Feeling::value>().names) {
        const Relation relation{from, to, static_cast<float>(name.number), source->isInhabitant()};
        QAction* action = offer(graphMenuText(relation.sentence()), name.key);
        action->setCheckable(true);
        action->setChecked(held.effective() != nullptr &&
                           bandOf(strengthOf(*held.effective())) == bandOf(relation.value));
    }
    menu.addSeparator();
    offer(held.inherited != nullptr ? QMenu::tr("As Inherited") : QMenu::tr("No Feeling"),
          std::nullopt)
        ->setEnabled(held.own != nullptr);
    if (!source->isInhabitant() && from != to && world.find(Kind::Species, to) != nullptr) {
        addExtendsAction(menu, document, *source, to);
    }
}

void fillSpeciesMenu(QMenu& menu, Document& document, const std::string& species) {
    menu.addAction(QMenu::tr("Select Its Inhabitants"), &menu,
                   [=, &document] { document.setSelections(inhabitantsOf(document, species)); });
    menu.addAction(QMenu::tr("New Derived Species"), &menu, [=, &document] {
        Record record = newRecord(document.world(), Kind::Species, species, {}, 0);
        record.set(keyOf<&Species::extends>(), species);
        addAndSelect(document, addEntity(document.world(), Kind::Species, std::move(record)));
    });
    menu.addAction(QMenu::tr("Delete"), &menu, [=, &document] {
        document.commit(removalTransaction(
            document, Selections{selectionOf(document.world(), species).value_or(Selection())}));
    });
}

} // namespace populace
