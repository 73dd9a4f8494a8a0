#include "panels/library/asset_menu.h"

#include "core/language.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/asset_use.h"
#include "operations/authoring.h"
#include "operations/clip_assignment.h"
#include "operations/gait_assignment.h"
#include "schema/lookup.h"
#include "tools/click_tools.h"
#include "world/inheritance.h"

#include <QMenu>

#include <set>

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
    return tr("Now walking and running as captured: %1. Animate › Gaits shows the clips.")
        .arg(names.join(", "));
}

/// A file's size is often not the animal's, so the user is told it.
void addNewSpecies(QMenu& menu, Workbench& bench, const GiveCallbacks& callbacks) {
    Document& document = bench.document;
    const Handle figure = document.selection().handle;
    const auto add = [&document, figure, report = callbacks.report](const Vec3& point,
                                                                    float heading) {
        if (document.world().find(figure) == nullptr) {
            return;
        }
        addPopulationOf(document, figure, point, heading);
        const std::string species = speciesOf(document.world(), document.selection());
        report(tr("They are %L1 m tall. To change that, double-click one and set its Height.")
                   .arg(resolve<Species>(inheritedValues(document.world(), species)).body.height, 0,
                        'f', 2));
    };
    const QString hint =
        tr("Click the ground to place %1").arg(toQString(idOf(document.world(), {figure})));
    menu.addAction(
        figure.kind == Kind::Model ? tr("A New Herd") : tr("A New Population"), &menu,
        [&bench, hint, add] { bench.toolbox.activateTool("library", makePlaceTool(hint, add)); });
}

/// Lists every species of people together, and then each species that may take what is given.
void addSpecies(QMenu& menu, Workbench& bench, const QString& title, bool peopleOnly,
                const std::function<void(const Selections&)>& give) {
    const World& world = bench.document.world();
    menu.addAction(title)->setEnabled(false);
    const auto offer = [&](const QString& label, const Selections& species) {
        menu.addAction(QString(label).replace('&', "&&"), &menu,
                       [=, &bench] {
                           give(species);
                           bench.toolbox.deactivateTool();
                       })
            ->setEnabled(!species.empty());
    };
    Selections people;
    for (const std::string& id : humanoidSpeciesOf(world)) {
        people.push_back(selectionOf(world, id).value());
    }
    offer(tr("Every Species of People"), people);
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        if (!peopleOnly || std::ranges::count(people, Selection{handle}) > 0) {
            offer(withNames(record->text(idKey)), {{handle}});
        }
    }
}

/// Selects the species, and shows the first entry of the list that has grown.
void commitDressing(Document& document, const Transaction& dressing, const Selections& species,
                    bool wornAsBody, const GiveCallbacks& callbacks) {
    if (!document.commit(dressing)) {
        return;
    }
    document.reloadAssets();
    document.setSelections(species);
    const std::string& looks = keyOf<&Traits::looks, Species>();
    callbacks.dressed(wornAsBody ? PropertyPath{looks, keyOf<&Looks::characters>(), std::size_t{0},
                                                keyOf<&CharacterChoice::weight>()}
                                 : PropertyPath{looks, keyOf<&Looks::accessories>(), std::size_t{0},
                                                keyOf<&Accessory::chance>()});
    callbacks.report(tr("Their shares and accessories are in Properties, under Appearance. To vary "
                        "their colours, click Add to Colours there."));
}

void addNewCouple(QMenu& menu, Workbench& bench, const std::string& clip,
                  const PartnerClip& partner, const GiveCallbacks& callbacks) {
    const auto add = [&document = bench.document, clip, partner,
                      report = callbacks.report](const Vec3& point, float /*heading*/) {
        addCouple(document, clip, partner.id, point);
        report(tr("They hold hands wherever they did in the capture: %1% of the dance. To see "
                  "or add holds, click Animate.")
                   .arg(qRound(100 * partner.shareHandInHand)));
    };
    menu.addAction(tr("A New Couple: %1 with %2")
                       .arg(toQString(clip), toQString(partner.id))
                       .replace('&', "&&"),
                   &menu, [&bench, add] {
                       bench.toolbox.activateTool(
                           "library",
                           makePlaceTool(tr("Click the ground to place the couple"), add));
                   });
}

/// Lists each pair once, among all the selected clips.
void addNewCouples(QMenu& menu, Workbench& bench, const GiveCallbacks& callbacks) {
    const Document& document = bench.document;
    std::set<std::string> listed;
    for (const Selection& one : document.selections()) {
        const std::string clip = idOf(document.world(), one);
        if (one.handle.kind != Kind::Clip || listed.contains(clip)) {
            continue;
        }
        for (const PartnerClip& partner : partnerClipsOf(document.project(), clip)) {
            addNewCouple(menu, bench, clip, partner, callbacks);
            listed.insert(partner.id);
        }
    }
}

} // namespace

void fillGiveMenu(QMenu& menu, Workbench& bench, const GiveCallbacks& callbacks) {
    Document& document = bench.document;
    const Handle asset = document.selection().handle;
    if (asset.kind == Kind::Clip) {
        addNewCouples(menu, bench, callbacks);
        menu.addSeparator();
        addSpecies(menu, bench, tr("All imported walks and runs, to:"), true,
                   [&bench, callbacks](const Selections& species) {
                       callbacks.report(giveGaits(bench, species));
                   });
        return;
    }
    Selections assets = document.selections();
    std::erase_if(assets, [&](const Selection& one) {
        return one.handle.kind != Kind::Character && one.handle.kind != Kind::Model;
    });
    const bool isWorn = isFigure(document.project(), asset);
    addSpecies(menu, bench, isWorn ? tr("Into the mix of bodies of:") : tr("As an accessory, to:"),
               false, [=, &document](const Selections& species) {
                   commitDressing(document, dressSpecies(document, species, assets), species,
                                  isWorn, callbacks);
               });
    if (isWorn) {
        menu.addSeparator();
        addNewSpecies(menu, bench, callbacks);
    }
}

void fillGiveMenu(QMenu& menu, Workbench& bench,
                  const std::vector<const StockAccessory*>& accessories,
                  const GiveCallbacks& callbacks) {
    Document& document = bench.document;
    addSpecies(menu, bench, tr("As an accessory, to:"), true,
               [=, &document](const Selections& species) {
                   if (!callbacks.ensureSaved()) {
                       return;
                   }
                   if (const Result<Transaction> giving =
                           giveStockAccessories(document, species, accessories)) {
                       commitDressing(document, *giving, species, false, callbacks);
                   } else {
                       callbacks.report(toQString(toText(giving.diagnostics())).trimmed());
                   }
               });
}

} // namespace populace
