#include "panels/viewport/guides.h"

#include "document/subject.h"
#include "panels/properties/value_text.h"
#include "play/backdrop.h"
#include "play/heads_up.h"

#include <QPainter>

namespace populace {
namespace {

const QColor highlight(0xff, 0xb0, 0x2e);
const QColor pinColour(0x2f, 0x6f, 0xb5);

QPointF pointOf(Vec2 pixel) {
    return {pixel.x, pixel.y};
}

/// Draws as much of a line as is ahead of the camera.
void paintLine(QPainter& painter, const Camera& camera, Vec3 from, Vec3 to) {
    const auto depth = [&](const Vec3& point) {
        return glm::dot(point - camera.eye, camera.forward()) - 0.02F * camera.interest - 0.2F;
    };
    if (depth(from) < depth(to)) {
        std::swap(from, to);
    }
    if (depth(from) > 0) {
        to = depth(to) > 0 ? to : glm::mix(from, to, depth(from) / (depth(from) - depth(to)));
        painter.drawLine(pointOf(camera.pixelOf(from).value()),
                         pointOf(camera.pixelOf(to).value()));
    }
}

void paintPath(QPainter& painter, const Camera& camera, std::span<const Vec3> points) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        paintLine(painter, camera, points[i - 1], points[i]);
    }
}

void paintRoute(QPainter& painter, const Camera& camera, const State& state, Inhabitant agent) {
    const Habit& habit = state.habits[agent];
    const auto points = std::span(state.routePoints).subspan(habit.firstPoint, habit.points);
    if (points.empty()) {
        return;
    }
    painter.setPen(QPen(Qt::white, 2, Qt::DashLine));
    paintLine(painter, camera, habit.home, points.front());
    paintPath(painter, camera, points);
    if (habit.repeat) {
        paintLine(painter, camera, points.back(), points.front());
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (const auto pixel = camera.pixelOf(points[i])) {
            paintCaption(painter, QString::number(i + 1), pointOf(*pixel), 60);
        }
    }
}

void paintArea(QPainter& painter, const Camera& camera, const Population& population) {
    const int corners = population.shape == AreaShape::Ellipse ? 48 : 4;
    std::vector<Vec3> outline;
    for (int i = 0; i <= corners; ++i) {
        const Vec2 out =
            direction((static_cast<float>(i) + 0.5F) * 2 * pi / static_cast<float>(corners));
        outline.push_back(
            population.position +
            atHeight((corners == 4 ? glm::sign(out) : out) * population.size / 2.F, 0));
    }
    paintPath(painter, camera, outline);
}

/// The edges of the solid that others bump into, which for a model is simpler than its mesh.
void paintSolid(QPainter& painter, const Camera& camera, const Document& document, Handle handle) {
    const Record& record = *document.world().find(handle);
    const State& state = document.layout().state;
    const Random random = state.random[record.text(idKey)];
    std::vector<Solid> solids;
    if (handle.kind == Kind::Wall) {
        solids = {solidOf(resolve<Wall>(record, random), state.scenery->terrain())};
    } else {
        auto prop = resolve<Prop>(record, random);
        prop.solid = true;
        solids = solidsOf(prop, document.project().assets);
    }
    for (const Solid& solid : solids) {
        for (const Barrier& side : solid.sides()) {
            paintPath(painter, camera,
                      std::array{atHeight(side.from, side.bottom), atHeight(side.to, side.bottom),
                                 atHeight(side.to, side.top), atHeight(side.from, side.top),
                                 atHeight(side.from, side.bottom)});
        }
    }
}

} // namespace

void paintGrips(QPainter& painter, const Camera& camera, const Document& document,
                const Path& held) {
    for (const Grip& grip : gripsOf(document, document.selection())) {
        if (grip.hub) {
            painter.setPen(QPen(QColor(255, 255, 255, 200), 1.2));
            paintArea(painter, camera,
                      {.position = *grip.hub,
                       .shape = AreaShape::Ellipse,
                       .size = Vec2(2 * glm::distance(*grip.hub, grip.place))});
        }
        if (const auto pixel = camera.pixelOf(grip.place)) {
            painter.setPen(QPen(QColor(0x3a, 0x26, 0x20), 1.5));
            painter.setBrush(grip.path == held ? highlight : QColor(Qt::white));
            painter.drawRect(QRectF(pointOf(*pixel) - QPointF(4, 4), QSizeF(8, 8)));
            if (grip.path == held) {
                const Property& property = *grip.property;
                const QString value = shownText(property, Subject(document, document.selection())
                                                              .effective(property, held)
                                                              .value_or(false));
                paintCaption(painter,
                             QString("%1 %2 %3")
                                 .arg(QString::fromStdString(property.label), value,
                                      value.isEmpty() ? "" : QString::fromStdString(property.unit))
                                 .trimmed(),
                             pointOf(*pixel) - QPointF(0, 8), 300);
            }
        }
    }
}

void paintPins(QPainter& painter, const Camera& camera, const Document& document) {
    for (const Pin& pin : pinsOf(document)) {
        const Vec3 top = pin.position + Vec3(0, pinHeight, 0);
        const bool entry = pin.selection.handle.kind == Kind::Settings;
        const bool selected = !entry && pin.selection == document.selection();
        if (const auto head = camera.pixelOf(top)) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(selected ? highlight : entry ? QColor(0x2e, 0x8b, 0x57) : pinColour);
            paintLine(painter, camera, pin.position, top);
            painter.drawEllipse(pointOf(*head), 5, 5);
            if (entry || selected) {
                paintCaption(painter, QString::fromStdString(pin.label),
                             pointOf(*head) - QPointF(0, 9), 300);
            }
        }
    }
}

void paintSelection(QPainter& painter, const Camera& camera, const Document& document,
                    const Showing& showing) {
    const Handle handle = document.selection().handle;
    painter.setPen(QPen(highlight, 1.5));
    if (handle.kind == Kind::Population) {
        paintArea(painter, camera, resolve<Population>(*document.world().find(handle)));
    } else if (handle.kind == Kind::Wall || handle.kind == Kind::Prop) {
        paintSolid(painter, camera, document, handle);
    }
    if (showing.selected == nobody) {
        return;
    }
    const Profile& profile = showing.roster[showing.selected];
    const State& state = document.layout().state;
    if (const Inhabitant agent = state.find(profile.id); agent != nobody) {
        paintRoute(painter, camera, state, agent);
    }
    if (const auto pixel = camera.pixelOf(showing.figures[showing.selected].position +
                                          Vec3(0, profile.body.stature() + 0.4F, 0))) {
        paintCaption(painter, QString::fromStdString(profile.id), pointOf(*pixel) - QPointF(0, 6),
                     300);
    }
}

} // namespace populace
