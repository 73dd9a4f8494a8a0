#include "panels/species/graph_edges.h"

#include "schema/describe.h"
#include "world/lineage.h"

#include <QLocale>

namespace populace {
namespace {

const QColor kinship(0x8a, 0x86, 0x80);

QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

bool concerns(const Relation& relation, const Survey::Grudge& grudge) {
    return relation.toward == everyAvatar &&
           relation.from == (relation.single ? grudge.recollection.agent : grudge.species);
}

/// Whether one inhabitant's focus is the one that its relation is toward.
bool actsOn(const Relation& relation, const World& world, const PlaySession& session) {
    const std::vector<Figure>& figures = session.client().snapshot().frame->figures;
    const Inhabitant agent = session.find(relation.from);
    if (agent >= figures.size() || figures[agent].focus == nobody) {
        return false;
    }
    const std::string& focus = session.client().roster()[figures[agent].focus].id;
    const auto other = selectionOf(world, focus);
    const auto isNamed = [&](const Record* species) {
        return species->text(idKey) == relation.toward;
    };
    return focus == relation.toward ||
           (other ? std::ranges::any_of(lineageOf(world, speciesOf(world, *other)), isNamed)
                  : relation.toward == everyAvatar);
}

std::uint32_t countActing(const Relation& relation, const World& world,
                          const Playhouse& playhouse) {
    if (relation.single) {
        return playhouse.underWay() && actsOn(relation, world, *playhouse.session()) ? 1 : 0;
    }
    for (const Survey::Stir& stir : playhouse.survey().stirs) {
        if (stir.species == relation.from && stir.toward == relation.toward) {
            return stir.count;
        }
    }
    return 0;
}

QString driftOf(const Relation& relation, std::span<const Survey::Grudge> grudges) {
    int count = 0;
    double sum = 0;
    for (const Survey::Grudge& grudge : grudges) {
        if (concerns(relation, grudge)) {
            ++count;
            sum += grudge.recollection.shift;
        }
    }
    return count == 0 ? QString()
                      : QObject::tr("\n%L1 drifted by %2%L3")
                            .arg(count)
                            .arg(sum > 0 ? "+" : "")
                            .arg(sum / count, 0, 'f', 2);
}

} // namespace

std::vector<GraphEdge> edgesOf(std::vector<Relation> relations, const World& world,
                               const Playhouse& playhouse) {
    const std::vector<Survey::Grudge>& grudges = playhouse.survey().grudges;
    for (const Survey::Grudge& grudge : grudges) {
        const auto shows = [&](const Relation& relation) { return concerns(relation, grudge); };
        if (world.find(Kind::Species, grudge.species) != nullptr &&
            std::ranges::none_of(relations, shows)) {
            relations.push_back({grudge.species, everyAvatar});
        }
    }
    std::vector<GraphEdge> edges;
    for (const auto& [handle, species] : world.all(Kind::Species)) {
        if (const std::string& parent = species->text(keyOf<&Species::extends>());
            !parent.empty()) {
            edges.push_back({text(species->text(idKey)), text(parent), QObject::tr("extends"),
                             kinship, Qt::DotLine});
        }
    }
    for (const Relation& relation : relations) {
        const std::uint32_t acting = countActing(relation, world, playhouse);
        const QString now = acting == 0       ? QString()
                            : relation.single ? QObject::tr(" · now")
                                              : QObject::tr(" · %L1 now").arg(acting);
        const Colour colour = colourOf(bandOf(relation.value));
        edges.push_back({text(relation.from), text(relation.toward),
                         text(relation.sentence()) + now + driftOf(relation, grudges),
                         QColor(colour.red, colour.green, colour.blue),
                         relation.inherited ? Qt::DashLine : Qt::SolidLine, acting > 0});
    }
    return edges;
}

} // namespace populace
