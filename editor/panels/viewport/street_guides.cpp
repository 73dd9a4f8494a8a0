#include "panels/viewport/street_guides.h"

#include "document/qt_text.h"
#include "operations/street_operations.h"
#include "schema/describe.h"
#include "sim/state.h"

namespace populace {
namespace {

const QColor selectedStreetGuide(0xff, 0xb0, 0x2e);
const QColor sourceGuide(0x1f, 0x8a, 0x4c);
const QColor sinkGuide(0xc0, 0x45, 0x2f);
const QColor walkwayGuide(0x12, 0x7c, 0x9e);
const QColor activityGuide(0x8a, 0x4b, 0xc0);

const QColor companionColour(0x12, 0x8c, 0x5e);
const QColor harassedColour(0xc8, 0x1e, 0x2e);
const QColor witnessColour(0xf0, 0x82, 0x14);
const QColor hearsayColour(0x8a, 0x3b, 0xd0);

class StreetGuidePainter {
public:
    StreetGuidePainter(const WorldPainter& worldPainter, const Document& document)
        : painter_(worldPainter), document_(document), world_(document.world()),
          state_(document.layout().state()) {}

    void paint() {
        forEachShown(Kind::Sink, sinkGuide,
                     [&](Handle handle) { paintPatch(*streetPatchOf(world_, handle)); });
        forEachShown(Kind::Source, sourceGuide, [&](Handle handle) { paintSource(handle); });
        forEachShown(Kind::Walkway, walkwayGuide,
                     [&](Handle handle) { paintWalkway(resolve<Walkway>(*world_.find(handle))); });
        forEachShown(Kind::Activity, activityGuide, [&](Handle handle) { paintActivity(handle); });
    }

private:
    void forEachShown(Kind kind, const QColor& colour, const auto& paintOne) {
        for (const auto& entry : world_.all(kind)) {
            const Handle handle = entry.first;
            if (!isHidden(world_, {handle})) {
                selected_ = document_.isSelected({handle});
                painter_->setPen(
                    QPen(selected_ ? selectedStreetGuide : colour, selected_ ? 2 : 1.5));
                painter_->setBrush(
                    QColor(colour.red(), colour.green(), colour.blue(), selected_ ? 55 : 30));
                painter_.atFeet(streetPatchOf(world_, handle)->position, [&] { paintOne(handle); });
            }
        }
    }

    void paintPatch(const FloorPatch& patch) const {
        const float floor = state_.scenery->floorNear(patch.position);
        std::array<Vec3, 4> corners{};
        std::ranges::transform(patch.corners(), corners.begin(),
                               [&](Vec2 corner) { return atHeight(corner, floor); });
        painter_.polygon(corners);
    }

    /// An arrow toward each of its sinks, which reaches there while it is selected.
    void paintSource(Handle handle) const {
        constexpr float shortArrow = 4;
        const FloorPatch source = *streetPatchOf(world_, handle);
        paintPatch(source);
        const auto stream = std::ranges::find(state_.street.streams, handle, &PeopleStream::handle);
        for (std::size_t i = 0; stream != state_.street.streams.end() && i < stream->sinks.size();
             ++i) {
            const Vec3 from = state_.scenery->onFloor(source.position);
            const Vec3 way =
                state_.street.sinks[static_cast<std::size_t>(stream->sinks[i])].position - from;
            painter_.arrow(from, from + (selected_ ? way : noLongerThan(way, shortArrow)));
        }
    }

    void paintWalkway(const Walkway& walkway) const {
        const std::vector<Vec3> points = walkway.worldPoints();
        std::array<std::vector<Vec3>, 2> edges;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 in =
                unitOr(onGround(points[i] - points[std::max<std::size_t>(i, 1) - 1]), Vec2(0));
            const Vec2 out =
                unitOr(onGround(points[std::min(i + 1, points.size() - 1)] - points[i]), Vec2(0));
            const Vec3 aside = atHeight(rightOf(unitOr(in + out, out)) * (walkway.width / 2), 0);
            edges[0].push_back(state_.scenery->onFloor(points[i]) + aside);
            edges[1].push_back(state_.scenery->onFloor(points[i]) - aside);
        }
        if (!points.empty()) {
            edges[0].insert(edges[0].end(), edges[1].rbegin(), edges[1].rend());
            edges[0].push_back(edges[0].front());
            painter_.path(edges[0]);
        }
    }

    /// The spots of an area show only while it is selected.
    void paintActivity(Handle handle) const {
        constexpr std::size_t mostSpots = 600;
        const auto activity = resolve<Activity>(*world_.find(handle));
        if (activity.hasArea()) {
            paintPatch(activity);
        }
        const std::int32_t index = state_.street.findActivity(activity.id);
        if (index == noActivity || (activity.hasArea() && !selected_)) {
            return;
        }
        const PlacedActivity& placed = state_.street.activity(index);
        for (const std::int32_t number :
             std::span(placed.spots).first(std::min(placed.spots.size(), mostSpots))) {
            const Spot& spot = state_.street.spot(number);
            const Vec3 place = spot.seat.value_or(spot.position);
            painter_.ring(place, placed.kind == ActivityType::Talk ? 1.1F : 0.25F);
            if (placed.kind != ActivityType::Talk) {
                painter_.line(place, place + atHeight(0.45F * direction(spot.heading), 0));
            }
        }
        const auto shown = static_cast<std::size_t>(0.85F * static_cast<float>(placed.longest) /
                                                    PlacedActivity::lineStep);
        painter_.path(
            std::span(placed.waitingLine).first(std::min(placed.waitingLine.size(), shown)));
    }

    const WorldPainter& painter_;
    const Document& document_;
    const World& world_;
    const State& state_;
    bool selected_ = false;
};

bool isPresentIn(const DisplayState& display, Inhabitant one) {
    return one < display.figures.size() && display.figures[one].mode != Mode::Absent;
}

void paintGroup(const WorldPainter& worldPainter, const DisplayState& display,
                std::span<const Inhabitant> group) {
    worldPainter->setPen(QPen(companionColour, 2.5));
    worldPainter->setBrush(companionColour);
    std::vector<Vec3> feet;
    for (const Inhabitant member : group) {
        if (isPresentIn(display, member)) {
            feet.push_back(display.figures[member].position);
            worldPainter.atFeet(feet.back(), [&] { worldPainter.dot(feet.back(), 2.5); });
        }
    }
    worldPainter.path(feet);
}

/// A victim counts as one whatever it has heard, and a witness until it has been told.
QColor reputationColourOf(const Recollection& recollection) {
    const auto worst = std::ranges::min_element(recollection.changes, {}, &FeelingChange::amount);
    const bool isTold = std::ranges::any_of(
        recollection.changes, [](const FeelingChange& change) { return !change.toldBy.empty(); });
    return worst == recollection.changes.end() || !worst->victim ? harassedColour
           : isTold                                              ? hearsayColour
                                                                 : witnessColour;
}

} // namespace

void paintStreetGuides(const WorldPainter& worldPainter, const Document& document) {
    StreetGuidePainter(worldPainter, document).paint();
}

void paintReputation(const WorldPainter& worldPainter, const DisplayState& display,
                     const Inspection& inspection) {
    constexpr int corners = 20;
    constexpr float leastLoss = 0.025F; // Standing in someone's way for a moment costs less.
    for (const std::vector<Inhabitant>& group : inspection.groups) {
        paintGroup(worldPainter, display, group);
    }
    for (const Inspection::AdaptedFeeling& feeling : inspection.adaptedFeelings) {
        const auto loss = static_cast<float>(-feeling.recollection.shift);
        if (!isPresentIn(display, feeling.agent) || loss < leastLoss) {
            continue;
        }
        const Vec3& feet = display.figures[feeling.agent].position;
        QColor colour = reputationColourOf(feeling.recollection);
        std::array<Vec3, corners> disc{};
        for (std::size_t i = 0; i < disc.size(); ++i) {
            disc.at(i) = feet + atHeight(direction(2 * pi * static_cast<float>(i) / corners) *
                                             (0.35F + 0.6F * std::min(loss, 1.F)),
                                         0);
        }
        worldPainter.atFeet(feet, [&] {
            worldPainter->setPen(QPen(colour, 2));
            colour.setAlpha(80);
            worldPainter->setBrush(colour);
            worldPainter.polygon(disc);
            if (isPresentIn(display, feeling.teller)) {
                worldPainter->setPen(QPen(hearsayColour, 1.3));
                worldPainter.arrow(display.eyesOf(feeling.teller), display.eyesOf(feeling.agent));
            }
        });
    }
}

std::vector<std::pair<QColor, QString>> reputationLegend() {
    return {{companionColour, tr("are companions")},
            {harassedColour, tr("was harassed")},
            {witnessColour, tr("saw it")},
            {hearsayColour, tr("was told of it")}};
}

} // namespace populace
