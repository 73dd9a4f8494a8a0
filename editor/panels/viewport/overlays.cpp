#include "panels/viewport/overlays.h"

#include "operations/relations.h"
#include "overlays/crowd_maps.h"
#include "overlays/walkable.h"
#include "panels/forces/force_arrows.h"
#include "panels/viewport/street_guides.h"
#include "sim/state.h"

namespace populace {
namespace {

const QColor sightColour(0x12, 0x8c, 0x9e);
const QColor pathColour(0x1f, 0x7a, 0x3a);
const QColor noPathColour(0xd0, 0x2a, 0x1e);
const QColor trailColour(0x6b, 0x3f, 0x1d);

/// The spacing is the snap step, doubled as often as is needed to keep the lines apart on screen.
void paintGrid(const WorldPainter& worldPainter, const Area& ground, float step,
               const Vec3& middle) {
    constexpr float finestPixels = 14;
    constexpr float maxEachWay = 70;
    while (step < finestPixels * worldPainter.camera().metresPerPixel(middle)) {
        step *= 2;
    }
    const Area near = Area::around(onGround(middle), maxEachWay * step);
    const Vec2 low = ground.nearestTo(near.low);
    const Vec2 high = ground.nearestTo(near.high);
    const glm::ivec2 first = glm::ceil(low / step);
    const glm::ivec2 last = glm::floor(high / step);
    for (const int axis : {0, 1}) {
        for (int i = first[axis]; i <= last[axis]; ++i) {
            Vec2 from = low;
            Vec2 to = high;
            from[axis] = to[axis] = static_cast<float>(i) * step;
            worldPainter->setPen(QPen(QColor(40, 30, 20, i == 0 ? 130 : 45), 1));
            const float floor = worldPainter.camera().cutaway.floor;
            worldPainter.line(atHeight(from, floor), atHeight(to, floor));
        }
    }
}

void paintRelations(const WorldPainter& worldPainter, const Toolbox& toolbox,
                    const DisplayState& display, std::span<const Inspection::Relation> ties) {
    for (const Inspection::Relation& tie : ties) {
        if (std::max(tie.from, tie.to) >= display.figures.size() || tie.from == display.hidden ||
            tie.to == display.hidden) {
            continue;
        }
        const Vec3 from = display.eyesOf(tie.from);
        const Vec3 to = display.eyesOf(tie.to);
        const Vec3 shortOf = to - unitOr(to - from, Vec3(0)) * display.roster[tie.to].body.radius;
        if (const FeelingBand band = bandOf(tie.feeling);
            toolbox.shows(Overlay::Feelings) && band != FeelingBand::Indifferent) {
            worldPainter->setPen(
                QPen(toQColor(colourOf(band), tie.reacts ? 255 : 170), tie.reacts ? 3 : 1.2));
            worldPainter.arrow(from, shortOf);
        } else if (toolbox.shows(Overlay::Sight) && tie.sees) {
            worldPainter->setPen(QPen(sightColour, 1));
            worldPainter.arrow(from, shortOf);
        }
    }
}

void paintPaths(const WorldPainter& worldPainter, const DisplayState& display,
                std::span<const Inspection::PlannedPath> courses) {
    for (const Inspection::PlannedPath& course : courses) {
        std::vector<Vec3> corners;
        corners.reserve(course.corners.size());
        for (const Vec3& corner : course.corners) {
            corners.push_back(atHeight(onGround(corner), display.floor(corner)));
        }
        if (!corners.empty()) {
            worldPainter->setPen(QPen(course.unreachable ? noPathColour : pathColour, 2));
            worldPainter->setBrush(worldPainter->pen().color());
            worldPainter.path(corners);
            worldPainter.atFeet(corners.back(), [&] { worldPainter.dot(corners.back(), 2.5); });
        }
    }
}

/// Paints a cross where a way ends, and a ring with the reason at what blocks it.
void paintDeadEnd(const WorldPainter& worldPainter, const Inspection::PlannedPath& route,
                  bool withReason) {
    worldPainter->setPen(QPen(noPathColour, 3));
    const float arm = 8 * worldPainter.camera().metresPerPixel(route.end);
    for (const Vec3& across : {Vec3(arm, 0, arm), Vec3(arm, 0, -arm)}) {
        worldPainter.line(route.end - across, route.end + across);
    }
    if (!route.blockage.empty()) {
        worldPainter.ring(route.blockedAt, 0.5F);
    }
    if (withReason) {
        worldPainter.atFeet(route.blockedAt, [&] {
            worldPainter.caption(
                route.blockage.empty()
                    ? QObject::tr("No way on from here")
                    : QObject::tr("No way: %1").arg(QString::fromStdString(route.blockage)),
                route.blockedAt + worldPainter.camera().up() * 0.5F);
        });
    }
}

/// The selected inhabitant's is shown even without the Paths overlay.
void paintDeadEnds(const WorldPainter& worldPainter, const Workbench& bench, Inhabitant selected) {
    constexpr float captionSpacing = 2;
    std::vector<Vec3> explained;
    for (const Inspection::PlannedPath& route : bench.document.layoutUpdater().review().routes) {
        if (route.unreachable && (route.agent == selected || bench.toolbox.shows(Overlay::Paths))) {
            const bool fresh = std::ranges::none_of(explained, [&](const Vec3& place) {
                return glm::distance(place, route.blockedAt) < captionSpacing;
            });
            paintDeadEnd(worldPainter, route, fresh);
            explained.push_back(route.blockedAt);
        }
    }
}

void paintTrails(const WorldPainter& worldPainter, std::span<const std::deque<Vec3>> trails) {
    QColor faint = trailColour;
    faint.setAlpha(130);
    worldPainter->setPen(QPen(faint, 1));
    for (const std::deque<Vec3>& trail : trails) {
        for (std::size_t i = 1; i < trail.size(); ++i) {
            worldPainter.line(trail[i - 1], trail[i]);
        }
    }
}

/// Paints each ghost's old path for some seconds either side of now, and a pale figure where it
/// was.
void paintGhosts(const WorldPainter& worldPainter, std::span<const Ghost> ghosts, Tick now) {
    constexpr Tick shown = 8 * ticksPerSecond;
    const QColor rim(0x1d, 0x3f, 0x66);
    const QColor pale(0xe4, 0xf3, 0xff, 190);
    for (const Ghost& ghost : ghosts) {
        std::vector<Vec3> path;
        std::optional<Vec3> feet;
        for (const auto& [tick, spot] : ghost.track) {
            if (std::abs(tick - now) <= shown) {
                path.push_back(spot.position);
                feet = tick <= now ? spot.position : feet;
            }
        }
        worldPainter->setPen(QPen(rim, 1.5, Qt::DotLine));
        worldPainter.path(path);
        if (const float pixels = feet ? 1 / worldPainter.camera().metresPerPixel(*feet) : 0;
            pixels > 0 && pixels < 600) {
            worldPainter->setPen(QPen(pale, 0.42 * pixels, Qt::SolidLine, Qt::RoundCap));
            worldPainter.line(*feet + Vec3(0, 0.2F, 0), *feet + Vec3(0, 1.15F, 0));
            worldPainter->setPen(QPen(rim, 1.2));
            worldPainter->setBrush(pale);
            worldPainter.dot(*feet + Vec3(0, 1.55F, 0), std::max(0.17 * pixels, 3.0));
        }
    }
}

std::vector<std::pair<QColor, QString>> legendOf(const Toolbox& toolbox) {
    std::vector<std::pair<QColor, QString>> key;
    if (toolbox.shows(Overlay::Sight)) {
        key.emplace_back(sightColour, QObject::tr("sees"));
    }
    for (const FeelingBand band :
         {FeelingBand::Love, FeelingBand::Like, FeelingBand::Dislike, FeelingBand::Hate}) {
        if (toolbox.shows(Overlay::Feelings)) {
            key.emplace_back(toQColor(colourOf(band)), QString::fromStdString(verbOf(band, true)));
        }
    }
    if (toolbox.shows(Overlay::Paths)) {
        key.emplace_back(pathColour, QObject::tr("path"));
        key.emplace_back(noPathColour, QObject::tr("no path"));
    }
    if (toolbox.shows(Overlay::Walkable)) {
        key.emplace_back(toQColor(reachableColour), QObject::tr("walkable"));
        key.emplace_back(toQColor(unreachableColour), QObject::tr("cut off from the entry"));
    }
    if (toolbox.shows(Overlay::Trails)) {
        key.emplace_back(trailColour, QObject::tr("trail of the last play"));
    }
    if (toolbox.shows(Overlay::Reactions)) {
        key.emplace_back(toQColor(approachColour), QObject::tr("some approach a visitor here"));
        key.emplace_back(toQColor(fleeColour), QObject::tr("some flee"));
        key.emplace_back(toQColor(mixedReactionColour), QObject::tr("some approach, some flee"));
        key.emplace_back(toQColor(performColour), QObject::tr("triggers a performance"));
    }
    if (toolbox.shows(Overlay::Reputation)) {
        std::ranges::copy(reputationLegend(), std::back_inserter(key));
    }
    const auto addBands = [&](Overlay overlay, const ColourBands& bands, const QString& words) {
        for (const ColourBand& band : bands) {
            if (toolbox.shows(overlay)) {
                key.emplace_back(toQColor(band.colour), words.arg(band.least));
            }
        }
    };
    addBands(Overlay::Density, densityBands, QObject::tr("from %L1 persons/m²"));
    addBands(Overlay::Flow, flowBands, QObject::tr("from %L1 persons/(m·s)"));
    addBands(Overlay::Stuck, stuckBands, QObject::tr("stuck %L1× or more"));
    return key;
}

} // namespace

void paintOverlays(const WorldPainter& worldPainter, const Workbench& bench,
                   const DisplayState& display, const Vec3& middle) {
    const Toolbox& toolbox = bench.toolbox;
    if (toolbox.shows(Overlay::Grid)) {
        paintGrid(worldPainter, bench.document.layout().state().scenery->ground(),
                  toolbox.snap().step, middle);
    }
    if (toolbox.shows(Overlay::Trails)) {
        paintTrails(worldPainter, bench.playController.trails());
    }
    if (bench.playController.isRunning()) {
        paintGhosts(worldPainter, bench.playController.ghosts(),
                    bench.playController.session()->tick());
    }
    if (toolbox.shows(Overlay::Paths)) {
        paintPaths(worldPainter, display, bench.playController.inspection().paths);
    }
    if (!bench.playController.isRunning()) {
        paintDeadEnds(worldPainter, bench, display.selected);
    }
    if (toolbox.shows(Overlay::Sight) || toolbox.shows(Overlay::Feelings)) {
        paintRelations(worldPainter, toolbox, display, bench.playController.inspection().relations);
    }
    if (toolbox.shows(Overlay::Reputation)) {
        paintReputation(worldPainter, display, bench.playController.inspection());
    }
    paintForces(worldPainter, bench, display);
}

void paintLegend(QPainter& painter, const Toolbox& toolbox, QPoint corner) {
    const auto key = legendOf(toolbox);
    const int line = painter.fontMetrics().height();
    int widest = 0;
    for (const auto& [colour, words] : key) {
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(words));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 252, 245, key.empty() ? 0 : 225));
    QRect plate(0, 0, widest + line + 16, line * static_cast<int>(key.size()) + 10);
    plate.moveBottomRight(corner - QPoint(8, 8));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(QColor(0x2a, 0x22, 0x1c));
    const int left = plate.left() + 7;
    for (int top = plate.top() + 5; const auto& [colour, words] : key) {
        painter.fillRect(left, top + 3, line - 6, line - 6, colour);
        painter.drawText(left + line, top + painter.fontMetrics().ascent(), words);
        top += line;
    }
}

} // namespace populace
