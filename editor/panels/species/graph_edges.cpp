#include "panels/species/graph_edges.h"

#include "document/qt_text.h"
#include "schema/describe.h"
#include "world/inheritance.h"

#include <QLocale>

namespace populace {
namespace {

const QColor inheritanceColour(0x8a, 0x86, 0x80);

bool concerns(const Relation& relation, const Inspection::AdaptedFeeling& adaptedFeeling) {
    return relation.toward == everyAvatar &&
           relation.from ==
               (relation.single ? adaptedFeeling.recollection.agent : adaptedFeeling.species);
}

/// Whether a single inhabitant's current focus is the target of its relation.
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
           (other ? std::ranges::any_of(inheritanceChain(world, speciesOf(world, *other)), isNamed)
                  : relation.toward == everyAvatar);
}

std::uint32_t countActing(const Relation& relation, const World& world,
                          const PlayController& playController) {
    if (relation.single) {
        return playController.isRunning() && actsOn(relation, world, *playController.session()) ? 1
                                                                                                : 0;
    }
    for (const Inspection::ReactionCount& stir : playController.inspection().reactionCounts) {
        if (stir.species == relation.from && stir.toward == relation.toward) {
            return stir.count;
        }
    }
    return 0;
}

QString driftOf(const Relation& relation,
                std::span<const Inspection::AdaptedFeeling> adaptedFeelings) {
    int count = 0;
    double sum = 0;
    for (const Inspection::AdaptedFeeling& adaptedFeeling : adaptedFeelings) {
        if (concerns(relation, adaptedFeeling)) {
            ++count;
            sum += adaptedFeeling.recollection.shift;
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
                               const PlayController& playController) {
    const std::vector<Inspection::AdaptedFeeling>& adaptedFeelings =
        playController.inspection().adaptedFeelings;
    for (const Inspection::AdaptedFeeling& adaptedFeeling : adaptedFeelings) {
        const auto shows = [&](const Relation& relation) {
            return concerns(relation, adaptedFeeling);
        };
        if (world.find(Kind::Species, adaptedFeeling.species) != nullptr &&
            std::ranges::none_of(relations, shows)) {
            relations.push_back({adaptedFeeling.species, everyAvatar});
        }
    }
    std::vector<GraphEdge> edges;
    for (const auto& [handle, species] : world.all(Kind::Species)) {
        if (const std::string& parent = species->text(keyOf<&Species::extends>());
            !parent.empty()) {
            edges.push_back({toQString(species->text(idKey)), toQString(parent),
                             QObject::tr("extends"), inheritanceColour, Qt::DotLine});
        }
    }
    for (const Relation& relation : relations) {
        const std::uint32_t acting = countActing(relation, world, playController);
        const QString now = acting == 0       ? QString()
                            : relation.single ? QObject::tr(" · now")
                                              : QObject::tr(" · %L1 now").arg(acting);
        const Colour colour = colourOf(bandOf(relation.value));
        edges.push_back({toQString(relation.from), toQString(relation.toward),
                         toQString(relation.sentence()) + now + driftOf(relation, adaptedFeelings),
                         QColor(colour.red, colour.green, colour.blue),
                         relation.inherited ? Qt::DashLine : Qt::SolidLine, acting > 0});
    }
    return edges;
}

} // namespace populace
