#include "panels/properties/gene_bar.h"

#include "tools/breeding.h"
#include "tools/gestures.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace populace {
namespace {

constexpr std::size_t mostMates = 25;

} // namespace

GeneBar::GeneBar(Document& document, std::function<Theatre&()> theatre, QWidget* parent)
    : QWidget(parent), document_(document) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 6);
    row->addWidget(new Portrait(document, std::move(theatre)));
    auto* column = new QVBoxLayout;
    row->addLayout(column);
    const auto add = [&](const char* name, const QString& text, const QString& tip) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        column->addWidget(button);
        return button;
    };
    connect(add("randomise", tr("Randomise"), tr("Draws all its genes anew.")),
            &QPushButton::clicked, this,
            [this] { give(randomGenesFor(document_, document_.selection(), chance())); });
    connect(add("mutate", tr("Mutate"), tr("Changes every gene a little, and a few a lot.")),
            &QPushButton::clicked, this, [this] { give(mutated(ownGenes(), chance())); });
    auto* mates = new QMenu(this);
    mates->setObjectName("mates");
    add("cross", tr("Cross"), tr("Takes half of its genes from another."))->setMenu(mates);
    connect(mates, &QMenu::aboutToShow, this, [this, mates] { offerMates(*mates); });
    connect(&document, &Document::selectionChanged, this, &GeneBar::follow);
    follow();
}

void GeneBar::follow() {
    const Selection& selection = document_.selection();
    const bool hasGenes = selection.member != 0 || selection.handle.kind == Kind::Agent ||
                          selection.handle.kind == Kind::Species;
    setVisible(hasGenes);
    if (hasGenes) {
        const std::string id = idOf(document_.world(), selection);
        std::erase(lately_, id);
        lately_.insert(lately_.begin(), id);
        lately_.resize(std::min(lately_.size(), mostMates));
    }
}

void GeneBar::offerMates(QMenu& menu) {
    const World& world = document_.world();
    std::vector<std::string> ids = lately_;
    for (const Kind kind : {Kind::Species, Kind::Agent}) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (ids.size() < mostMates && std::ranges::count(ids, record->text(idKey)) == 0) {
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
            menu.addAction(
                tr("With %1").arg(QString::fromStdString(id).replace('&', "&&")), this,
                [this, genes = mate->genes] { give(crossed(ownGenes(), genes, chance())); });
        }
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("There is nobody else yet"))->setEnabled(false);
    }
}

Genes GeneBar::ownGenes() const {
    return profileOf(document_, document_.selection()).value_or(Profile()).genes;
}

void GeneBar::give(const Genes& genes) {
    document_.commit(giveGenes(document_, document_.selection(), genes));
}

} // namespace populace
