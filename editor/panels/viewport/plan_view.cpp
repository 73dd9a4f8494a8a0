#include "panels/viewport/plan_view.h"

#include "panels/viewport/guides.h"
#include "schema/describe.h"
#include "tools/relations.h"

namespace populace {
namespace {

const QColor outlineColour(0x3a, 0x2e, 0x26);

QColor colourOf(Mode mode) {
    return mode == Mode::Attracted ? colourFor(colourOf(Band::Love))
           : mode == Mode::Scared  ? colourFor(colourOf(Band::Hate))
           : mode == Mode::Visitor ? QColor(0x2e, 0x8b, 0x57)
                                   : QColor(0xfa, 0xf6, 0xee);
}

QColor colourOf(const Record& record, Kind kind) {
    if (kind == Kind::Wall) {
        return outlineColour.lighter(170);
    }
    const auto prop = resolve<Prop>(record);
    const bool wet = prop.shape == Shape::Water || prop.shape == Shape::Fountain;
    return wet                         ? QColor(0x8f, 0xbf, 0xdc)
           : prop.shape == Shape::Tree ? QColor(0x6f, 0x9e, 0x55)
                                       : QColor(0xb9, 0x9c, 0x80, prop.solid ? 255 : 90);
}

void paintSenses(const Sketchpad& pad, const Figure& figure, const Profile& profile) {
    const float gaze = figure.heading + figure.gaze;
    const float half = radians(profile.vision.halfAngle);
    constexpr int sides = 32;
    std::vector<Vec3> cone{figure.position};
    for (int i = 0; i <= sides; ++i) {
        const float heading = gaze + half * (2.F * static_cast<float>(i) / sides - 1);
        cone.push_back(figure.position + atHeight(direction(heading) * profile.vision.distance, 0));
    }
    pad->setPen(QPen(QColor(0xc9, 0x85, 0x10), 1));
    pad->setBrush(QColor(0xff, 0xd9, 0x50, 70));
    pad.polygon(cone);
    pad->setPen(QPen(QColor(0x2f, 0x6f, 0xb5), 1));
    pad.ring(figure.position, profile.hearing);
}

void paintFigures(const Sketchpad& pad, const Showing& showing) {
    constexpr float finestDisc = 1.8F;
    const Camera& camera = pad.camera();
    const Area seen = Area{Vec2(0), camera.picture}.widened(20);
    QPolygonF specks;
    pad->setPen(QPen(outlineColour, 1));
    for (Inhabitant one = 0; one < showing.figures.size(); ++one) {
        const Figure& figure = showing.figures[one];
        const auto pixel = camera.pixelOf(figure.position);
        if (figure.mode == Mode::Absent || !pixel || !seen.holds(*pixel)) {
            continue;
        }
        const float radius = showing.roster[one].body.radius / camera.planScale;
        if (radius < finestDisc && figure.mode == Mode::Calm) {
            specks << QPointF(pixel->x, pixel->y);
            continue;
        }
        const float drawn = std::max(radius, 3.F);
        pad->setBrush(colourOf(figure.mode));
        pad.dot(figure.position, drawn);
        pad.line(figure.position,
                 figure.position +
                     atHeight(direction(figure.heading) * 1.6F * drawn * camera.planScale, 0));
    }
    pad->setRenderHint(QPainter::Antialiasing, false);
    pad->setPen(QPen(outlineColour, 3));
    pad->drawPoints(specks);
}

} // namespace

PlanView::PlanView(Workbench& bench, QWidget* parent) : EditingView(bench, parent) {
    setObjectName("plan");
    setAccessibleName(tr("Plan"));
    connect(&bench.document, &Document::changed, this, [this](Changes changes) {
        if (changes.solid) {
            footprints_.reset();
        }
    });
    connect(&bench.document, &Document::replaced, this, &PlanView::frameSelection);
}

Camera PlanView::camera() const {
    constexpr float overhead = 600;
    const Vec2 picture(width(), height());
    return {.eye = atHeight(middle_, overhead),
            .pitch = -pi / 2,
            .picture = picture,
            .planScale = span_ / std::min(picture.x, picture.y)};
}

void PlanView::frame(const Ball& ball) {
    middle_ = onGround(ball.centre);
    span_ = std::max(2.85F * ball.radius, 12.F);
}

void PlanView::pan(Vec2 movement) {
    const Camera from = camera();
    middle_ += onGround(from.up() * movement.y - from.right() * movement.x) * from.planScale;
}

void PlanView::zoom(float notches, Vec2 pixel) {
    const float span = std::clamp(span_ * std::pow(0.85F, notches), 2.F, 6000.F);
    middle_ = glm::mix(onGround(camera().rayThrough(pixel).origin), middle_, span / span_);
    span_ = span;
}

QString PlanView::advice() const {
    return underMouse() ? tr("Right-drag pans  ·  Wheel zooms") : QString();
}

const std::vector<PlanView::Footprint>& PlanView::footprints() {
    if (!footprints_) {
        const Document& document = bench().document;
        footprints_.emplace();
        for (const Kind kind : {Kind::Prop, Kind::Wall}) {
            for (const auto& [handle, record] : document.world().all(kind)) {
                for (Solid& solid : shapeOf(document, handle)) {
                    footprints_->push_back({std::move(solid), colourOf(*record, kind),
                                            populace::isHidden(document.world(), {handle})});
                }
            }
        }
        std::ranges::stable_sort(*footprints_, {},
                                 [](const Footprint& one) { return one.solid.top; });
    }
    return *footprints_;
}

void PlanView::paintGround(const Sketchpad& pad) {
    const State& state = bench().document.layout().state;
    const auto [low, high] = state.scenery->ground();
    pad->setPen(Qt::NoPen);
    pad->setBrush(colourFor(state.settings.ground.colour));
    pad.polygon(std::array<Vec3, 4>{
        {{low.x, 0, low.y}, {low.x, 0, high.y}, {high.x, 0, high.y}, {high.x, 0, low.y}}});
    for (const Carpet* carpet : bench().floor.carpets(middle_)) {
        const std::vector<Vertex>& corners = carpet->mesh.vertices;
        for (std::size_t i = 0; i + 3 < corners.size(); i += 4) {
            pad->setBrush(colourFor(corners[i].colour));
            pad.polygon(std::array{corners[i].position, corners[i + 1].position,
                                   corners[i + 2].position, corners[i + 3].position});
        }
    }
    pad->setRenderHint(QPainter::Antialiasing);
    for (const auto& [solid, colour, hidden] : footprints()) {
        if (hidden && bench().playhouse.session() == nullptr) {
            continue;
        }
        std::vector<Vec3> outline;
        outline.reserve(solid.outline.size());
        for (const Vec2 corner : solid.outline) {
            outline.push_back(atHeight(corner, 0));
        }
        const double rim =
            std::max(2 * solid.radius / pad.camera().planScale, outline.size() > 2 ? 0.F : 2.F);
        for (const QPen& pen : {QPen(outlineColour, rim + 1.6), QPen(colour, std::max(rim, 0.1))}) {
            pad->setPen(
                QPen(pen.brush(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            pad->setBrush(colour);
            pad.polygon(outline);
        }
    }
}

/// A bar of 1, 2 or 5 times a power of ten metres.
void PlanView::paintScale(QPainter& painter) const {
    const float longest = 110 * camera().planScale;
    const float decade = std::pow(10.F, std::floor(std::log10(longest)));
    const float metres = decade * (longest >= 5 * decade ? 5.F : longest >= 2 * decade ? 2.F : 1.F);
    const double length = metres / camera().planScale;
    const QRectF bar(width() - 16 - length, 12, length, painter.fontMetrics().height() + 2);
    painter.fillRect(bar.adjusted(-6, -3, 6, 5), QColor(255, 252, 245, 225));
    painter.setPen(QPen(outlineColour, 2));
    painter.drawLine(bar.bottomLeft(), bar.bottomRight());
    painter.drawText(bar, Qt::AlignCenter, tr("%L1 m").arg(metres));
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().window().color().darker(112));
    const Sketchpad pad(painter, camera());
    const std::vector<Figure> figures = bench().playhouse.figures();
    const Showing showing = bench().playhouse.showingOf(figures);
    paintGround(pad);
    if (showing.selected != nobody) {
        paintSenses(pad, figures[showing.selected], showing.roster[showing.selected]);
    }
    paintFigures(pad, showing);
    paintOver(painter, showing, pad.camera());
    paintScale(painter);
}

} // namespace populace
