#include "panels/properties/gene_bar.h"

#include "core/language.h"
#include "document/names.h"
#include "operations/authoring.h"
#include "operations/gene_editing.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace populace {
namespace {

constexpr std::size_t maxMates = 25;

} // namespace

GeneBar::GeneBar(Document& document, SceneSync& sceneSync, QWidget* parent)
    : QWidget(parent), document_(document) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 6);
    row->addWidget(new Portrait(document, sceneSync));
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    row->addLayout(column);
    const auto add = [&](const char* name, const QString& text, const QString& tip) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        column->addWidget(button);
        return button;
    };
    connect(add("randomise", tr("Randomise"), tr("Randomises all genes.")), &QPushButton::clicked,
            this, [this] {
                setGenes(say("Randomise {}", selectionName()),
                         [this](const Selection& one, Random random) {
                             return randomGenesFor(document_, one, random);
                         });
            });
    connect(add("mutate", tr("Mutate"), tr("Changes every gene a little, and a few a lot.")),
            &QPushButton::clicked, this, [this] {
                setGenes(say("Mutate {}", selectionName()),
                         [this](const Selection& one, Random random) {
                             return mutated(genesOf(one), random);
                         });
            });
    auto* mates = new QMenu(this);
    mates->setObjectName("mates");
    add("cross", tr("Cross"), tr("Takes half of the genes from another inhabitant."))
        ->setMenu(mates);
    connect(mates, &QMenu::aboutToShow, this, [this, mates] { fillCrossMenu(*mates); });
    connect(&document, &Document::selectionChanged, this, &GeneBar::followSelection);
    followSelection();
}

void GeneBar::followSelection() {
    const Selection& selection = document_.selection();
    const bool hasGenes = std::ranges::all_of(document_.selections(), &Selection::hasTraits);
    setVisible(hasGenes);
    if (hasGenes) {
        const std::string id = idOf(document_.world(), selection);
        std::erase(recentlySelected_, id);
        recentlySelected_.insert(recentlySelected_.begin(), id);
        recentlySelected_.resize(std::min(recentlySelected_.size(), maxMates));
    }
}

void GeneBar::fillCrossMenu(QMenu& menu) {
    const World& world = document_.world();
    std::vector<std::string> ids = recentlySelected_;
    for (const Kind kind : {Kind::Species, Kind::Agent}) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (ids.size() < maxMates && std::ranges::count(ids, record->text(idKey)) == 0) {
                ids.push_back(record->text(idKey));
            }
        }
    }
    menu.clear();
    for (const std::string& id : ids) {
        const auto selection = selectionOf(world, id);
        if (const auto mate = selection && selection != document_.selection()
                                  ? profileOf(document_, *selection)
                                  : std::nullopt) {
            menu.addAction(tr("With %1").arg(withNames(id).replace('&', "&&")), this,
                           [this, genes = mate->genes] {
                               setGenes(say("Cross {}", selectionName()),
                                        [&](const Selection& one, Random random) {
                                            return crossover(genesOf(one), genes, random);
                                        });
                           });
        }
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("There is nobody else yet"))->setEnabled(false);
    }
}

Genes GeneBar::genesOf(const Selection& selection) const {
    return profileOf(document_, selection).value_or(Profile()).genes;
}

std::string GeneBar::selectionName() const {
    return nameOf(document_.world(), document_.selections());
}

void GeneBar::setGenes(const std::string& step,
                       const std::function<Genes(const Selection&, Random)>& genesFor) {
    const World& world = document_.world();
    const Random random = unseededRandom();
    EditTargets editTargets = editTargetsOf(world, document_.selections());
    for (EditTarget& editTarget : editTargets) {
        assignGenes(editTarget,
                    genesFor(editTarget.selection(), random[idOf(world, editTarget.selection())]));
    }
    document_.commit(transactionFor(world, editTargets, step));
}

} // namespace populace
