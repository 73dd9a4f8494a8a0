#include "play/hud.h"

#include "core/language.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace populace {
namespace {

constexpr float moodIconRange = 25;
const QColor plateColour(30, 26, 24, 190);

QPainterPath heart() {
    QPainterPath path({0, 0});
    path.cubicTo(-1.5, -0.9, -0.6, -2, 0, -1.15);
    path.cubicTo(0.6, -2, 1.5, -0.9, 0, 0);
    return path;
}

QPainterPath alarm() {
    QPainterPath path;
    path.addPolygon(
        QPolygonF({{-0.26, -1.7}, {0.26, -1.7}, {0.13, -0.6}, {-0.13, -0.6}, {-0.26, -1.7}}));
    path.addEllipse({0, -0.2}, 0.21, 0.21);
    return path;
}

/// What the cutaway removes hides nothing.
bool isInSight(const Camera& camera, const Vec3& point, const Scenery& scenery) {
    if (camera.cutaway.hides(point)) {
        return true;
    }
    const Ray ray{camera.eye, unitOr(point - camera.eye, camera.forward()), camera.cutaway};
    return scenery.findOccluder(ray.visibleSegment().first, point) == nullptr;
}

constexpr int captionFlags = int{Qt::AlignHCenter} | int{Qt::AlignBottom} | int{Qt::TextWordWrap};

QRectF captionRoom(const QPointF& anchor, float widest) {
    return {anchor.x() - widest / 2, anchor.y() - 1005, widest, 1000};
}

QRectF plateRound(const QRectF& text) {
    return text.adjusted(-9, -5, 9, 5);
}

void paintPlate(QPainter& painter, const QRectF& text) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColour);
    painter.drawRoundedRect(plateRound(text), 6, 6);
    painter.setPen(Qt::white);
}

} // namespace

void paintMoods(QPainter& painter, const Camera& camera, const DisplayState& display,
                const Scenery& scenery, const Settings& settings) {
    for (Inhabitant one = 0; settings.signs && one < display.figures.size(); ++one) {
        const Figure& figure = display.figures[one];
        if ((figure.mode != Mode::Attracted && figure.mode != Mode::Scared) ||
            camera.cutaway.hides(figure.position)) {
            continue;
        }
        const Vec3 above = figure.position + Vec3(0, display.roster[one].body.stature() + 0.1F, 0);
        const float distance = glm::distance(above, camera.eye);
        const auto pixel = camera.pixelOf(above);
        if (pixel && distance < moodIconRange && isInSight(camera, above, scenery)) {
            const double size = std::clamp(70 / distance, 6.F, 18.F);
            const bool scared = figure.mode == Mode::Scared;
            painter.setPen(QPen(Qt::white, 1.2));
            painter.setBrush(scared ? QColor(0xe8, 0x8a, 0x12) : QColor(0xdc, 0x3c, 0x5a));
            painter.drawPath(
                QTransform(size, 0, 0, size, pixel->x, pixel->y).map(scared ? alarm() : heart()));
        }
    }
    CaptionLayout captions;
    for (const AgentActivity& activity : display.activities) {
        const Vec3 above = display.eyesOf(activity.agent) + Vec3(0, 0.45F, 0);
        const auto pixel =
            activity.says.empty() || camera.cutaway.hides(display.figures[activity.agent].position)
                ? std::nullopt
                : camera.pixelOf(above);
        if (pixel && glm::distance(above, camera.eye) < 2 * moodIconRange &&
            isInSight(camera, above, scenery)) {
            captions.paint(painter, QString::fromStdString(activity.says), {pixel->x, pixel->y},
                           260);
        }
    }
}

void paintClock(QPainter& painter, const QRect& view, const DayClock& clock, double seconds) {
    if (clock.start) {
        paintCaption(painter, QString::fromStdString(clockText(clock.hourAt(seconds))),
                     QPointF(view.center().x(), view.top() + 56 + painter.fontMetrics().height()),
                     100);
    }
}

QRectF paintCaption(QPainter& painter, const QString& text, const QPointF& anchor, float widest) {
    const QRectF room = captionRoom(anchor, widest);
    const QRectF words = painter.boundingRect(room, captionFlags, text);
    paintPlate(painter, words);
    painter.drawText(room, captionFlags, text);
    return plateRound(words);
}

void CaptionLayout::paint(QPainter& painter, const QString& text, QPointF anchor, float widest) {
    constexpr int mostMoves = 4;
    QRectF plate =
        plateRound(painter.boundingRect(captionRoom(anchor, widest), captionFlags, text));
    for (int move = 0; move <= mostMoves; ++move) {
        const auto covered = std::ranges::find_if(
            plates_, [&](const QRectF& other) { return other.intersects(plate); });
        if (covered == plates_.end()) {
            plates_.push_back(plate);
            paintCaption(painter, text, anchor, widest);
            return;
        }
        const QPointF up(0, covered->top() - 2 - plate.bottom());
        plate.translate(up);
        anchor += up;
    }
}

void paintStatistics(QPainter& painter, const PhaseTimes& times, std::size_t inhabitants,
                     double frameSeconds) {
    QStringList names{QObject::tr("inhabitants")};
    QStringList values{QString::number(inhabitants)};
    const auto add = [&](const QString& name, double seconds) {
        names << name;
        values << QObject::tr("%1 ms").arg(1000 * seconds, 0, 'f', 2);
    };
    double total = 0;
    for (const auto& [name, seconds] : times) {
        add(QString::fromStdString(translated(name)), seconds);
        total += seconds;
    }
    add(QObject::tr("whole tick"), total);
    add(QObject::tr("rendering"), frameSeconds);

    QRectF room = painter.boundingRect(QRectF(64, 60, 400, 1000), Qt::AlignLeft, names.join('\n'));
    room.setWidth(room.width() + painter.fontMetrics().horizontalAdvance("  0000.00 ms"));
    paintPlate(painter, room);
    painter.drawText(room, Qt::AlignLeft, names.join('\n'));
    painter.drawText(room, Qt::AlignRight, values.join('\n'));
}

} // namespace populace
