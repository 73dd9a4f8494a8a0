#include "panels/species/species_graph.h"

#include "play/likeness.h"
#include "schema/describe.h"
#include "tools/breeding.h"
#include "tools/relations.h"

#include <QMenu>

namespace populace {
namespace {

QColor colourOf(Band band) {
    constexpr std::array<QRgb, 5> colours{0x4a3f8c, 0x3f78b5, 0x77736e, 0xc9781e, 0xd03456};
    return colours.at(static_cast<std::size_t>(band));
}

QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

} // namespace

SpeciesGraph::SpeciesGraph(Document& document, std::function<Theatre&()> theatre, QWidget* parent)
    : GraphCanvas(parent), document_(document), theatre_(std::move(theatre)) {
    setObjectName("speciesGraph");
    setAccessibleName(tr("Species and their feelings"));
    connect(&document, &Document::changed, this, &SpeciesGraph::refresh);
    connect(&document, &Document::selectionChanged, this, &SpeciesGraph::refresh);
    connect(this, &GraphCanvas::joined, this, &SpeciesGraph::offerFeelings);
    connect(this, &GraphCanvas::nodeClicked, this, [this](const QString& id) {
        document_.select(selectionOf(document_.world(), id.toStdString()).value_or(Selection()));
    });
}

void SpeciesGraph::setShown(bool shown) {
    shown_ = shown;
    refresh();
}

void SpeciesGraph::refresh() {
    if (!shown_) {
        return;
    }
    const World& world = document_.world();
    const auto counts = headCounts(document_);
    std::erase_if(pictures_, [&](const auto& known) {
        return known.first &&
               world.find(Kind::Species, known.first->text(idKey)) != known.first.get();
    });
    std::vector<GraphNode> nodes{{text(everyAvatar), tr("Avatars"), pictureOf(nullptr)}};
    for (const auto& [handle, species] : world.all(Kind::Species)) {
        const std::string& id = species->text(idKey);
        nodes.push_back({text(id), QString("%1 (%2)").arg(text(id), QString::number(counts.at(id))),
                         pictureOf(species), handle == document_.selection().handle});
    }
    std::vector<GraphEdge> edges;
    for (const Relation& relation : relationsOf(world)) {
        edges.push_back({text(relation.from), text(relation.toward), text(relation.sentence()),
                         colourOf(bandOf(relation.value))});
    }
    draw(nodes, edges,
         counts.empty() ? tr("There are no species yet. Add one, or place a preset.")
                        : tr("Drag from a species to another, or to Avatars, to give it a feeling  "
                             "·  Click a sentence to change it"));
}

QImage SpeciesGraph::pictureOf(const SharedRecord& species) {
    QImage& picture = pictures_[species];
    if (picture.isNull()) {
        const Record record = species ? *species : Record();
        picture = likenessOf(theatre_(),
                             typicalOf(record, document_.layout().state.random[record.text(idKey)]),
                             {144, 144}, radians(-14));
    }
    return picture;
}

void SpeciesGraph::offerFeelings(const QString& from, const QString& to, const QPoint& where) {
    auto* menu = new QMenu(this);
    menu->setObjectName("feelingMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Relation relation{from.toStdString(), to.toStdString()};
    const auto offer = [&](QString label, const std::optional<Value>& feeling) {
        menu->addAction(label.replace('&', "&&"), this, [=, this] {
            document_.commit(relate(document_.world(), relation.from, relation.toward, feeling));
        });
    };
    if (relation.from == everyAvatar) {
        menu->addAction(tr("An avatar's feelings are its visitor's own"))->setEnabled(false);
    } else {
        for (const Name& name : findProperty(Feeling::schema(), keyOf<&Feeling::value>())->names) {
            offer(text(Relation{relation.from, relation.toward, static_cast<float>(name.number)}
                           .sentence()),
                  name.key);
        }
        menu->addSeparator();
        offer(tr("No Feeling"), std::nullopt);
    }
    menu->popup(where);
}

} // namespace populace
