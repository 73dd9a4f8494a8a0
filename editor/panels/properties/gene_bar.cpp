#include "panels/properties/gene_bar.h"

#include "core/language.h"
#include "document/names.h"
#include "operations/authoring.h"
#include "operations/character_choice.h"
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
    character_ = add("character", tr("Character"), tr("Chooses the body that it wears."));
    character_->setMenu(new QMenu(this));
    connect(character_->menu(), &QMenu::aboutToShow, this,
            [this] { fillCharacterMenu(*character_->menu()); });
    connect(add("randomise", tr("Randomise"),
                tr("Draws its genes, character, colours and accessories again.")),
            &QPushButton::clicked, this, [this] {
                changeEach(say("Randomise {}", selectionName()),
                           [this](EditTarget& one, Random random) {
                               randomiseLooks(one, document_, random);
                           });
            });
    mutate_ = add("mutate", tr("Mutate"), tr("Changes every gene a little, and a few a lot."));
    connect(mutate_, &QPushButton::clicked, this, [this] {
        changeEach(say("Mutate {}", selectionName()), [this](EditTarget& one, Random random) {
            assignGenes(one, mutated(genesOf(one.selection()), random));
        });
    });
    auto* mates = new QMenu(this);
    mates->setObjectName("mates");
    cross_ = add("cross", tr("Cross"), tr("Takes half of the genes from another inhabitant."));
    cross_->setMenu(mates);
    connect(mates, &QMenu::aboutToShow, this, [this, mates] { fillCrossMenu(*mates); });
    connect(&document, &Document::changed, this, &GeneBar::updateButtons);
    connect(&document, &Document::layoutUpdated, this, &GeneBar::updateButtons);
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
    updateButtons();
}

void GeneBar::updateButtons() {
    if (isHidden()) {
        return;
    }
    const auto profile = profileOf(document_, document_.selection());
    // Of all the genes, only height shows on an imported body.
    const bool isImported = profile && !profile->style->looks.character.empty();
    mutate_->setVisible(!isImported);
    cross_->setVisible(!isImported);
    character_->setVisible(!document_.world().all(Kind::Character).empty() &&
                           canWearCharacter(document_, document_.selection()));
}

void GeneBar::fillCharacterMenu(QMenu& menu) {
    const auto offer = [&](const QString& label, const std::optional<std::string>& character) {
        return menu.addAction(QString(label).replace('&', "&&"), this, [this, character] {
            Selections people = document_.selections();
            std::erase_if(people,
                          [&](const Selection& one) { return !canWearCharacter(document_, one); });
            document_.commit(wearCharacter(document_.world(), people, character));
        });
    };
    const auto profile = profileOf(document_, document_.selection());
    const auto offerBody = [&](const QString& label, const std::string& character) {
        QAction* action = offer(label, character);
        action->setCheckable(true);
        action->setChecked(profile && profile->style->looks.character == character);
    };
    menu.clear();
    for (const auto& [handle, record] : document_.world().all(Kind::Character)) {
        offerBody(QString::fromStdString(record->text(idKey)), record->text(idKey));
    }
    offerBody(tr("The Stock Body"), "");
    menu.addSeparator();
    offer(tr("Revert to the inherited value"), std::nullopt);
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
                               changeEach(say("Cross {}", selectionName()),
                                          [&](EditTarget& one, Random random) {
                                              assignGenes(one, crossover(genesOf(one.selection()),
                                                                         genes, random));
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

void GeneBar::changeEach(const std::string& step,
                         const std::function<void(EditTarget&, Random)>& change) {
    const World& world = document_.world();
    const Random random = unseededRandom();
    EditTargets editTargets = editTargetsOf(world, document_.selections());
    for (EditTarget& editTarget : editTargets) {
        change(editTarget, random[idOf(world, editTarget.selection())]);
    }
    document_.commit(transactionFor(world, editTargets, step));
}

} // namespace populace
