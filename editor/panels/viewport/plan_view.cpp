#include "panels/viewport/plan_view.h"

#include "operations/relations.h"
#include "panels/viewport/area_link_guides.h"
#include "sim/state.h"

namespace populace {
namespace {

QColor modeColour(Mode mode) {
    return mode == Mode::Attracted ? toQColor(colourOf(FeelingBand::Love))
           : mode == Mode::Scared  ? toQColor(colourOf(FeelingBand::Hate))
           : mode == Mode::Visitor ? QColor(0x2e, 0x8b, 0x57)
                                   : QColor(0xfa, 0xf6, 0xee);
}

/// Paints the part of an overlay that is on lower floors, or the rest. With no cutaway the plan
/// edits the lowest floor, so that is drawn last.
void paintGroundOverlay(const WorldPainter& worldPainter, const GroundOverlay& overlay,
                        bool downstairs) {
    constexpr float finestPolygon = 5; // In pixels. Rectangles are much quicker to fill.
    const Camera& camera = worldPainter.camera();
    const Cutaway& cutaway = camera.cutaway;
    const Mesh& mesh = overlay.mesh;
    const Vec2 origin = camera.pixelOf(Vec3(0)).value();
    const Vec2 perX = onGround(camera.right()) / camera.orthoScale;
    const Vec2 perY = -onGround(camera.up()) / camera.orthoScale;
    const QRectF seen(0, 0, camera.viewportSize.x, camera.viewportSize.y);
    worldPainter->setRenderHint(QPainter::Antialiasing, false);
    worldPainter->setPen(Qt::NoPen);
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle& triangle =
            mesh.triangles[cutaway.isOn() ? i : mesh.triangles.size() - 1 - i];
        const auto corner = [&](std::size_t k) { return mesh.vertices[triangle.at(k)].position; };
        if (cutaway.isDownstairs(corner(0)) != downstairs) {
            continue;
        }
        const auto pixel = [&](std::size_t k) {
            const Vec2 place = onGround(corner(k));
            return origin + Vec2(glm::dot(place, perX), glm::dot(place, perY));
        };
        const std::array pixels{pixel(0), pixel(1), pixel(2)};
        const Vec2 low = glm::min(pixels[0], glm::min(pixels[1], pixels[2]));
        const Vec2 high = glm::max(pixels[0], glm::max(pixels[1], pixels[2]));
        const QRectF bounds(QPointF(low.x, low.y), QPointF(high.x, high.y));
        if (!seen.intersects(bounds)) {
            continue;
        }
        worldPainter.atFeet(corner(0), [&] {
            const QColor colour = toQColor(mesh.vertices[triangle.front()].colour);
            if (overlay.isGrid || std::max(bounds.width(), bounds.height()) < finestPolygon) {
                worldPainter->fillRect(bounds, colour);
            } else {
                worldPainter->setBrush(colour);
                worldPainter.polygon(std::array{corner(0), corner(1), corner(2)});
            }
        });
    }
}

void paintSenses(const WorldPainter& worldPainter, const Figure& figure, const Profile& profile) {
    const float gaze = figure.heading + figure.gaze;
    const float half = radians(profile.vision.halfAngle);
    constexpr int sides = 32;
    std::vector<Vec3> cone{figure.position};
    for (int i = 0; i <= sides; ++i) {
        const float heading = gaze + half * (2.F * static_cast<float>(i) / sides - 1);
        cone.push_back(figure.position + atHeight(direction(heading) * profile.vision.distance, 0));
    }
    worldPainter->setPen(QPen(QColor(0xc9, 0x85, 0x10), 1));
    worldPainter->setBrush(QColor(0xff, 0xd9, 0x50, 70));
    worldPainter.polygon(cone);
    worldPainter->setPen(QPen(QColor(0x2f, 0x6f, 0xb5), 1));
    worldPainter.ring(figure.position, profile.hearing);
}

void paintFigures(const WorldPainter& worldPainter, const DisplayState& display) {
    constexpr float finestDisc = 1.8F;
    const Camera& camera = worldPainter.camera();
    const Area seen = Area{Vec2(0), camera.viewportSize}.widened(20);
    QPolygonF specks;
    worldPainter->setPen(QPen(planOutline, 1));
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const Figure& figure = display.figures[one];
        const auto pixel = camera.pixelOf(figure.position);
        if (figure.mode == Mode::Absent || camera.cutaway.hides(figure.position) || !pixel ||
            !seen.contains(*pixel)) {
            continue;
        }
        const float radius = display.roster[one].body.radius / camera.orthoScale;
        if (radius < finestDisc && figure.mode == Mode::Calm) {
            specks << QPointF(pixel->x, pixel->y);
            continue;
        }
        const float drawn = std::max(radius, 3.F);
        worldPainter->setBrush(modeColour(figure.mode));
        worldPainter.atFeet(figure.position, [&] { worldPainter.dot(figure.position, drawn); });
        worldPainter.line(
            figure.position,
            figure.position +
                atHeight(direction(figure.heading) * 1.6F * drawn * camera.orthoScale, 0));
    }
    worldPainter->setRenderHint(QPainter::Antialiasing, false);
    worldPainter->setPen(QPen(planOutline, 3));
    worldPainter->drawPoints(specks);
}

} // namespace

PlanView::PlanView(Workbench& bench, QWidget* parent) : EditingView(bench, parent) {
    setObjectName("plan");
    setAccessibleName(tr("Top View"));
    connect(&bench.document, &Document::changed, this, [this](Changes changes) {
        if (changes.scenery) {
            floorPlan_.reset();
        }
    });
    const auto replan = [this] { floorPlan_.reset(); };
    connect(&bench.document, &Document::layoutUpdated, this, replan);
    connect(&bench.playController, &PlayController::playStateChanged, this, replan);
    connect(&bench.document, &Document::replaced, this, &PlanView::frameSelection);
}

Camera PlanView::camera() const {
    constexpr float overhead = 600;
    const Vec2 viewportSize(width(), height());
    return {.eye = atHeight(middle_, overhead),
            .pitch = -pi / 2,
            .viewportSize = viewportSize,
            .orthoScale = span_ / std::min(viewportSize.x, viewportSize.y),
            .cutaway = bench().toolbox.cutaway()};
}

void PlanView::frame(const BoundingSphere& bounds) {
    middle_ = onGround(bounds.centre);
    span_ = std::max(2.85F * bounds.radius, 12.F);
}

void PlanView::pan(Vec2 movement) {
    const Camera from = camera();
    middle_ += onGround(from.up() * movement.y - from.right() * movement.x) * from.orthoScale;
}

void PlanView::zoom(float notches, Vec2 pixel) {
    const float span = std::clamp(span_ * std::pow(0.85F, notches), 2.F, 6000.F);
    middle_ = glm::mix(onGround(camera().rayThrough(pixel).origin), middle_, span / span_);
    span_ = span;
}

QString PlanView::hintText() const {
    return underMouse() ? tr("Right-drag pans  ·  Wheel zooms") : QString();
}

void PlanView::paintGround(const WorldPainter& worldPainter) {
    const State& state = bench().document.layout().state();
    const auto [low, high] = state.scenery->ground();
    worldPainter->setPen(Qt::NoPen);
    worldPainter->setBrush(toQColor(state.settings.ground.colour));
    worldPainter.polygon(std::array<Vec3, 4>{
        {{low.x, 0, low.y}, {low.x, 0, high.y}, {high.x, 0, high.y}, {high.x, 0, low.y}}});
    const Cutaway& cutaway = worldPainter.camera().cutaway;
    if (std::exchange(plannedCutaway_, cutaway) != cutaway || !floorPlan_) {
        floorPlan_.emplace(bench().document, cutaway, bench().playController.session() != nullptr);
    }
    const auto paintGroundOverlays = [&](bool downstairs) {
        for (const GroundOverlay* groundOverlay : bench().groundOverlays()) {
            paintGroundOverlay(worldPainter, *groundOverlay, downstairs);
        }
    };
    paintGroundOverlays(true);
    floorPlan_->paintFloors(worldPainter);
    paintAreasInPlan(worldPainter, bench().document);
    paintGroundOverlays(false);
    floorPlan_->paintObstacles(worldPainter);
}

/// A bar of 1, 2 or 5 times a power of ten metres.
void PlanView::paintScaleBar(QPainter& painter) const {
    const float longest = 110 * camera().orthoScale;
    const float decade = std::pow(10.F, std::floor(std::log10(longest)));
    const float metres = decade * (longest >= 5 * decade ? 5.F : longest >= 2 * decade ? 2.F : 1.F);
    const double length = metres / camera().orthoScale;
    const QRectF bar(width() - 16 - length, 54, length, painter.fontMetrics().height() + 2);
    painter.fillRect(bar.adjusted(-6, -3, 6, 5), QColor(255, 252, 245, 225));
    painter.setPen(QPen(planOutline, 2));
    painter.drawLine(bar.bottomLeft(), bar.bottomRight());
    painter.drawText(bar, Qt::AlignCenter, tr("%L1 m").arg(metres));
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().window().color().darker(112));
    const WorldPainter worldPainter(painter, camera());
    const std::vector<Figure> figures = bench().playController.figures();
    const DisplayState display = bench().playController.displayStateOf(figures);
    paintGround(worldPainter);
    if (display.selected != nobody) {
        const Figure& figure = figures[display.selected];
        worldPainter.atFeet(figure.position, [&] {
            paintSenses(worldPainter, figure, display.roster[display.selected]);
        });
    }
    paintFigures(worldPainter, display);
    paintOver(painter, display, worldPainter.camera());
    paintScaleBar(painter);
}

} // namespace populace
