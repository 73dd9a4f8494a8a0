#include "panels/library/asset_menu.h"

#include "core/language.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/asset_use.h"
#include "operations/authoring.h"
#include "operations/clip_assignment.h"
#include "operations/gait_assignment.h"
#include "tools/click_tools.h"

#include <QMenu>

namespace populace {
namespace {

/// Every take of the world counts, since a set is of little use without its starts and turns.
QString giveGaits(Workbench& bench, const Selections& species) {
    Document& document = bench.document;
    const GaitChoice choice =
        chooseGaits(document.project(), bench.sceneSync.sceneRenderer().retargetCache().clips());
    if (choice.sets.empty() && choice.idle.empty()) {
        return tr("Nobody walks, runs or idles in any clip. Import some takes, or use Assign To.");
    }
    Transaction giving;
    QStringList names;
    for (const Selection& one : species) {
        Transaction own = assignGaits(document.world(), idOf(document.world(), one), choice);
        giving.name = own.name;
        names << withNames(idOf(document.world(), one));
        std::ranges::move(own.edits, std::back_inserter(giving.edits));
    }
    document.commit(giving);
    return tr("Now walking and running as captured: %1. Gaits, in the Studio, shows the clips.")
        .arg(names.join(", "));
}

void addNewSpecies(QMenu& menu, Workbench& bench) {
    menu.addAction(
        tr("A New Population"), &menu, [&bench, figure = bench.document.selection().handle] {
            Document& document = bench.document;
            bench.toolbox.activateTool(
                "library", makePlaceTool(tr("Click the ground to place %1")
                                             .arg(toQString(idOf(document.world(), {figure}))),
                                         [&document, figure](const Vec3& point, float heading) {
                                             if (document.world().find(figure) != nullptr) {
                                                 addPopulationOf(document, figure, point, heading);
                                             }
                                         }));
        });
}

void addNewCouples(QMenu& menu, Workbench& bench) {
    Document& document = bench.document;
    const std::string clip = idOf(document.world(), document.selection());
    for (const std::string& partner : partnerClipsOf(document.project(), clip)) {
        const auto add = [&document, clip, partner](const Vec3& point, float /*heading*/) {
            addAndSelect(document, addCouple(document.world(), clip, partner, point));
        };
        menu.addAction(tr("A New Couple, with %1").arg(toQString(partner).replace('&', "&&")),
                       &menu, [&bench, add] {
                           bench.toolbox.activateTool(
                               "library",
                               makePlaceTool(tr("Click the ground to place the couple"), add));
                       });
    }
}

} // namespace

void fillGiveMenu(QMenu& menu, Workbench& bench,
                  const std::function<void(const QString&)>& report) {
    Document& document = bench.document;
    const Handle asset = document.selection().handle;
    Selections assets = document.selections();
    std::erase_if(assets, [&](const Selection& one) {
        return one.handle.kind != Kind::Character && one.handle.kind != Kind::Model;
    });
    const bool isWorn = isFigure(document.project(), asset);
    menu.addAction(asset.kind == Kind::Clip ? tr("All captured gaits, to:")
                   : isWorn                 ? tr("Into the mix of bodies of:")
                                            : tr("As an accessory, to:"))
        ->setEnabled(false);
    const auto offer = [&](const QString& label, const Selections& species) {
        menu.addAction(QString(label).replace('&', "&&"), &menu,
                       [=, &bench] {
                           if (asset.kind == Kind::Clip) {
                               report(giveGaits(bench, species));
                           } else if (bench.document.commit(
                                          dressSpecies(bench.document, species, assets))) {
                               bench.document.setSelections(species);
                               report(tr("Their shares, colours and accessories are in Properties, "
                                         "under Appearance."));
                           }
                           bench.toolbox.deactivateTool();
                       })
            ->setEnabled(!species.empty());
    };
    Selections people;
    for (const std::string& id : humanoidSpeciesOf(document.world())) {
        people.push_back(selectionOf(document.world(), id).value());
    }
    offer(tr("Every Species of People"), people);
    for (const auto& [handle, record] : document.world().all(Kind::Species)) {
        if (asset.kind != Kind::Clip || std::ranges::count(people, Selection{handle}) > 0) {
            offer(withNames(record->text(idKey)), {{handle}});
        }
    }
    menu.addSeparator();
    if (isWorn) {
        addNewSpecies(menu, bench);
    } else if (asset.kind == Kind::Clip) {
        addNewCouples(menu, bench);
    }
}

} // namespace populace
