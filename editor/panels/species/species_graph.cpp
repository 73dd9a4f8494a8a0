#include "panels/species/species_graph.h"

#include "core/language.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/authoring.h"
#include "operations/gene_editing.h"
#include "panels/icons.h"
#include "panels/properties/property_grid.h"
#include "panels/properties/value_text.h"
#include "panels/species/graph_edges.h"
#include "panels/species/graph_layout.h"
#include "panels/species/graph_menus.h"
#include "play/portrait.h"
#include "schema/lookup.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace populace {
namespace {

/// The most inhabitants with feelings of their own that the graph shows.
constexpr std::size_t maxIndividuals = 24;

PropertyPath magnetismPath() {
    return {keyOf<&Traits::social, Species>(), keyOf<&Social::magnetism>()};
}

std::vector<SheetLine> cardLines(std::span<const SheetLine> all) {
    std::vector<SheetLine> lines;
    std::ranges::copy_if(all, std::back_inserter(lines), [](const SheetLine& line) {
        return line.lineKind == SheetLine::LineKind::Feelings || line.path == magnetismPath() ||
               line.path.front() == PathSegment(keyOf<&Traits::flock, Species>());
    });
    return lines;
}

QString noteOf(const EditTarget& editTarget) {
    const auto shown = [&](const Property& property, const PropertyPath& path) {
        return formatValue(property, *editTarget.effective(property, path));
    };
    return SpeciesGraph::tr("magnetism %1 · flock %2 …")
        .arg(shown(rowOf<&Social::magnetism>(), magnetismPath()),
             shown(rowOf<&Flock::calm>(),
                   {keyOf<&Traits::flock, Species>(), keyOf<&Flock::calm>()}));
}

/// The values that a picture of it depends on.
Record appearanceOf(const EditTarget& editTarget) {
    Record traits;
    for (const std::string& key :
         {keyOf<&Traits::body, Species>(), keyOf<&Traits::looks, Species>(),
          keyOf<&Traits::genes, Species>()}) {
        for (const Value* value : {editTarget.inherited({key}), editTarget.own({key})}) {
            traits.fields.push_back({key, value != nullptr ? *value : Value()});
        }
    }
    return traits;
}

} // namespace

SpeciesGraph::SpeciesGraph(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench), canvas_(new GraphCanvas), card_(new QFrame(this)),
      individualsBox_(new QCheckBox(tr("Individuals"))), hint_(new QLabel) {
    setObjectName("species");
    canvas_->setObjectName("speciesGraph");
    canvas_->setAccessibleName(tr("Species and their feelings"));
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 3);
    layout->setSpacing(3);
    layout->addLayout(makeButtons());
    layout->addWidget(canvas_, 1);
    layout->addWidget(hint_);
    makeCard();

    Document& document = bench.document;
    const auto recount = [this] {
        counts_.clear();
        refresh();
    };
    connect(&document, &Document::changed, this, recount);
    connect(&document, &Document::layoutUpdated, this, recount);
    connect(&document, &Document::replaced, canvas_, &GraphCanvas::fit);
    connect(&bench.playController, &PlayController::inspectionReceived, this,
            &SpeciesGraph::refresh);
    connect(&document, &Document::selectionChanged, this, &SpeciesGraph::refresh);
    connect(canvas_, &GraphCanvas::nodeOpened, this, &SpeciesGraph::openCard);
    connect(canvas_, &GraphCanvas::nodeClicked, this, [&document](const QString& id) {
        document.select(selectionOf(document.world(), id.toStdString()).value_or(Selection()));
    });
    connect(canvas_, &GraphCanvas::nodeMoved, this,
            [this, &document](const QString& id, const QPointF& place) {
                NodePositions places = mainPlaces();
                places[id.toStdString()] = Vec2(place.x(), place.y());
                document.commit(placeNodes(document.world(), places,
                                           say("Move {} in the graph", id.toStdString())));
            });
    connect(canvas_, &GraphCanvas::edgeRequested, this,
            [this, &document](const QString& from, const QString& to, const QPoint& where) {
                QMenu& menu = newMenu();
                fillArrowMenu(menu, document, from.toStdString(), to.toStdString());
                menu.popup(where);
            });
    connect(canvas_, &GraphCanvas::nodeMenuRequested, this,
            [this, &document](const QString& id, const QPoint& where) {
                if (document.world().find(Kind::Species, id.toStdString()) != nullptr) {
                    QMenu& menu = newMenu();
                    menu.addAction(tr("Feelings, Magnetism and Flock…"), this,
                                   [this, id] { openCard(id); });
                    fillSpeciesMenu(menu, document, id.toStdString());
                    menu.popup(where);
                }
            });
}

QLayout* SpeciesGraph::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& label, const auto& slot) {
        auto* button = new QPushButton(iconNamed(name), label);
        button->setObjectName(QString("graph.") + name);
        connect(button, &QPushButton::clicked, this, slot);
        row->addWidget(button);
    };
    add("addSpecies", tr("New Species"), [this] { place(bench_.document, Kind::Species, {}, 0); });
    add("arrange", tr("Arrange"), [this] { arrange(); });
    add("frame", tr("Fit"), [this] { canvas_->fit(); });
    individualsBox_->setObjectName("individuals");
    individualsBox_->setToolTip(
        tr("Shows the inhabitants that have feelings of their own, up to %1.").arg(maxIndividuals));
    individualsBox_->setChecked(true);
    connect(individualsBox_, &QCheckBox::toggled, this, &SpeciesGraph::refresh);
    row->addWidget(individualsBox_);
    row->addStretch();
    return row;
}

void SpeciesGraph::makeCard() {
    card_->setObjectName("card");
    card_->setFrameStyle(int{QFrame::Box} | int{QFrame::Plain});
    card_->setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(card_);
    layout->setContentsMargins(1, 7, 1, 1);
    layout->addWidget(new PropertyGrid(bench_.document, cardLines));
    card_->hide();
    connect(canvas_, &GraphCanvas::pressed, card_, &QWidget::hide);
    connect(&bench_.document, &Document::selectionChanged, card_, &QWidget::hide);
}

void SpeciesGraph::openCard(const QString& id) {
    const auto selection = selectionOf(bench_.document.world(), id.toStdString());
    if (!selection || !selection->hasTraits()) {
        return;
    }
    bench_.document.select(*selection);
    const QRect room = canvas_->geometry();
    const QPoint node = room.topLeft() + canvas_->pixelOf(id);
    const QSize size(card_->minimumSizeHint().width(),
                     std::min(room.height(), 24 * fontMetrics().height()));
    const int left = node.x() < room.center().x() ? node.x() + 50 : node.x() - 50 - size.width();
    card_->setGeometry(
        {{std::max(std::min(left, room.right() - size.width()), room.left()),
          std::max(std::min(node.y() - size.height() / 2, room.bottom() - size.height()),
                   room.top())},
         size});
    card_->show();
    card_->raise();
}

QMenu& SpeciesGraph::newMenu() {
    auto* menu = new QMenu(this);
    menu->setObjectName("feelingMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

void SpeciesGraph::setShown(bool shown) {
    shown_ = shown;
    refresh();
}

std::vector<std::string> SpeciesGraph::mainNodes() const {
    std::vector<std::string> ids{everyAvatar};
    for (const auto& [handle, species] : bench_.document.world().all(Kind::Species)) {
        ids.push_back(species->text(idKey));
    }
    return ids;
}

NodePositions SpeciesGraph::mainPlaces() const {
    NodePositions places = nodePositionsOf(bench_.document.world());
    placeNewNodes(places, mainNodes());
    return places;
}

void SpeciesGraph::arrange() {
    std::vector<GraphLink> links;
    for (const GraphEdge& edge : canvas_->edges()) {
        links.emplace_back(edge.from.toStdString(), edge.to.toStdString());
    }
    bench_.document.commit(placeNodes(bench_.document.world(),
                                      forceDirectedLayout(mainNodes(), links),
                                      say("Arrange the species graph")));
    canvas_->fit();
}

void SpeciesGraph::refresh() {
    if (!shown_) {
        return;
    }
    const World& world = bench_.document.world();
    if (counts_.empty()) {
        counts_ = headCounts(bench_.document);
    }
    const std::vector<Relation> relations =
        relationsOf(world, individualsBox_->isChecked() ? maxIndividuals : 0);
    std::vector<GraphEdge> edges = edgesOf(relations, world, bench_.playController);
    NodePositions places = mainPlaces();
    // A single inhabitant goes near its species, or else near the other end of its first arrow.
    const auto placeSingle = [&](const std::string& id, const std::string& other) {
        if (!places.contains(id)) {
            const auto single = selectionOf(world, id);
            const std::string species = single ? speciesOf(world, *single) : "";
            const auto near = places.find(places.contains(species) ? species : other);
            const Vec2 place = freePlaceNear(places, near != places.end() ? near->second : Vec2(0));
            places[id] = place;
            if (!species.empty()) {
                edges.push_back(
                    {toQString(id), toQString(species), {}, palette().mid().color(), Qt::DotLine});
            }
        }
    };
    for (const Relation& relation : relations) {
        placeSingle(relation.from, relation.toward);
        placeSingle(relation.toward, relation.from);
    }
    std::erase_if(portraits_, [&](const auto& known) { return !places.contains(known.first); });
    std::vector<GraphNode> nodes;
    for (const auto& [id, place] : places) {
        nodes.push_back(nodeOf(id, place));
    }
    canvas_->draw(nodes, edges);
    hint_->setText(
        world.all(Kind::Species).empty()
            ? tr("There are no species yet. Add one, or place a preset.")
            : tr("Drag between portraits to add a feeling  ·  Click a sentence to change it  ·  "
                 "Drag a name to move it  ·  Double-click a portrait to edit it"));
}

GraphNode SpeciesGraph::nodeOf(const std::string& id, Vec2 place) {
    const Document& document = bench_.document;
    const auto selection = selectionOf(document.world(), id);
    const bool species = selection && selection->handle.kind == Kind::Species;
    GraphNode node{.id = toQString(id),
                   .caption = id == everyAvatar ? tr("Avatars")
                              : species         ? tr("%1 (%L2)").arg(withNames(id)).arg(counts_[id])
                                                : withNames(id),
                   .picture = portraitOf(id),
                   .position = {place.x, place.y},
                   .selected = selection && document.isSelected(*selection),
                   .minor = !species && id != everyAvatar};
    if (selection == document.selection() && selection->hasTraits()) {
        node.note = noteOf(editTargetOf(document.world(), *selection));
    }
    return node;
}

QImage SpeciesGraph::portraitOf(const std::string& id) {
    const Document& document = bench_.document;
    const auto selection = selectionOf(document.world(), id);
    const Record traits =
        selection ? appearanceOf(editTargetOf(document.world(), *selection)) : Record();
    CachedPortrait& cached = portraits_[id];
    if (cached.picture.isNull() || cached.traits != traits) {
        const auto profile =
            selection ? profileOf(document, *selection) : sampleProfile({}, Random()[id]);
        cached = {traits, profile ? renderPortrait(bench_.sceneSync.sceneRenderer(), *profile,
                                                   {144, 144}, radians(-14))
                                  : QImage()};
    }
    return cached.picture;
}

} // namespace populace
