#include "panels/timeline/timeline.h"

#include "core/language.h"
#include "document/names.h"
#include "operations/film_authoring.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <set>

namespace populace {
namespace {

struct Lane {
    LogEvent::Kind kind;
    const char* label;
    QRgb colour;
};

constexpr std::array allLanes{Lane{LogEvent::Kind::Saw, marked("saw"), 0x128c9e},
                              Lane{LogEvent::Kind::Approached, marked("came"), 0xd03456},
                              Lane{LogEvent::Kind::Fled, marked("fled"), 0x7a68d8},
                              Lane{LogEvent::Kind::Bumped, marked("bumped"), 0xb8690f},
                              Lane{LogEvent::Kind::Performed, marked("performed"), 0x2fa84f},
                              Lane{LogEvent::Kind::FeelingChanged, marked("feeling"), 0x3f78b5},
                              Lane{LogEvent::Kind::Stuck, marked("stuck"), 0x8c1d6b}};

const QColor divergenceColour(0xd8, 0x3a, 0x2a);
constexpr int nearPixels = 4;

} // namespace

Timeline::Timeline(const Document& document, const PlayController& playController, QWidget* parent)
    : QWidget(parent), document_(document), playController_(playController) {
    setObjectName("strip");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    for (const auto signal : {&PlayController::playStateChanged, &PlayController::playbackChanged,
                              &PlayController::inspectionReceived}) {
        connect(&playController, signal, this, qOverload<>(&QWidget::update));
    }
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this] {
        updateGeometry();
        update();
    });
}

QSize Timeline::sizeHint() const {
    return {300, fontMetrics().height() * (laneCount() + 1) + 4};
}

Tick Timeline::length() const {
    const EventLog& eventLog = playController_.eventLog();
    const PlaySession* session = playController_.session();
    return std::max(session != nullptr         ? session->length()
                    : eventLog.samples.empty() ? 0
                                               : eventLog.samples.back()->tick,
                    1);
}

QRect Timeline::lanes() const {
    return rect().adjusted(fontMetrics().horizontalAdvance(tr("performed")) + 12,
                           fontMetrics().height() + 2, -8, -1);
}

QRect Timeline::laneOf(LogEvent::Kind kind) const {
    const auto index =
        static_cast<int>(std::ranges::find(allLanes, kind, &Lane::kind) - allLanes.begin());
    return index < int{allLanes.size()} ? laneAt(index) : QRect();
}

int Timeline::laneCount() const {
    return int{allLanes.size()} + (document_.world().all(Kind::Camera).empty() ? 0 : 1);
}

QRect Timeline::laneAt(int index) const {
    const QRect all = lanes();
    const int each = all.height() / laneCount();
    return {all.left(), all.top() + index * each, all.width(), each};
}

std::vector<Timeline::CameraMark> Timeline::cameraMarks() const {
    std::vector<CameraMark> marks;
    for (const Shot& shot : shotsOf(document_.world())) {
        marks.push_back({ticksIn(shot.time), shot.camera, true});
    }
    const Record* selected = selectedCamera(document_);
    for (const FilmCamera& camera : camerasOf(document_.world())) {
        if (selected == nullptr || selected->text(idKey) == camera.id) {
            for (const CameraKey& key : camera.keys) {
                marks.push_back({ticksIn(key.time), camera.id});
            }
        }
    }
    std::erase_if(marks, [&](const CameraMark& mark) { return mark.tick > length(); });
    return marks;
}

void Timeline::paintCameraLane(QPainter& painter) const {
    const QRect lane = laneAt(allLanes.size());
    painter.setPen(palette().text().color());
    painter.drawText(QRect(0, lane.top(), lane.left() - 6, lane.height()),
                     int{Qt::AlignRight} | int{Qt::AlignVCenter}, tr("camera"));
    for (const auto& [tick, camera, isCut] : cameraMarks()) {
        const QPoint at(pixelOf(tick), lane.center().y());
        if (isCut) { // It covers the rest of the shot before.
            const QRect rest(QPoint(at.x(), lane.top()), lane.bottomRight());
            painter.fillRect(rest, palette().midlight());
            painter.drawLine(rest.topLeft(), rest.bottomLeft());
            painter.drawText(rest.adjusted(8, 0, 0, 0), Qt::AlignVCenter, withNames(camera));
        } else {
            painter.setBrush(QColor(0xff, 0xb0, 0x2e));
            painter.drawPolygon(QPolygon(
                {at - QPoint(4, 0), at - QPoint(0, 4), at + QPoint(4, 0), at + QPoint(0, 4)}));
        }
    }
}

int Timeline::pixelOf(Tick tick) const {
    return lanes().left() + qRound(static_cast<double>(tick) / length() * (lanes().width() - 1));
}

Tick Timeline::tickAt(int x) const {
    return std::clamp(
        qRound(static_cast<double>(x - lanes().left()) / (lanes().width() - 1) * length()), 0,
        length());
}

std::vector<const LogEvent*> Timeline::incidents() const {
    std::set<std::string> chosen;
    for (const Selection& one : document_.selections()) {
        if (one.isInhabitant()) {
            chosen.insert(idOf(document_.world(), one));
        }
    }
    std::vector<const LogEvent*> shown;
    for (const LogEvent& logEvent : playController_.eventLog().logEvents) {
        if (chosen.empty() || chosen.contains(logEvent.subject) ||
            chosen.contains(logEvent.other)) {
            shown.push_back(&logEvent);
        }
    }
    return shown;
}

void Timeline::paintRuler(QPainter& painter) const {
    constexpr std::array steps{1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600};
    const auto* const fits = std::ranges::find_if(steps, [&](int seconds) {
        return pixelOf(seconds * ticksPerSecond) - lanes().left() >= 56;
    });
    const int step = fits != steps.end() ? *fits : length() / ticksPerSecond / 4 + 1;
    for (int seconds = 0; seconds * ticksPerSecond <= length(); seconds += step) {
        const int x = pixelOf(seconds * ticksPerSecond);
        painter.setPen(palette().midlight().color());
        painter.drawLine(x, 2, x, height());
        painter.setPen(palette().placeholderText().color());
        if (x + 36 < width()) {
            painter.drawText(x + 3, fontMetrics().ascent() + 1, tr("%L1 s").arg(seconds));
        }
    }
}

void Timeline::paintMarks(QPainter& painter, const PlaySession& session) const {
    const auto flag = [&](Tick tick, const QColor& colour, const QString& words) {
        const int x = pixelOf(tick);
        const QString shown = fontMetrics().elidedText(words, Qt::ElideRight, 150);
        const int wide = fontMetrics().horizontalAdvance(shown) + 6;
        const QRect plate(std::min(x, width() - wide), 0, wide, lanes().top() - 1);
        painter.fillRect(x, 0, 2, height(), colour);
        painter.fillRect(plate, colour);
        painter.setPen(Qt::white);
        painter.drawText(plate, Qt::AlignCenter, shown);
    };
    for (const Bookmark& bookmark : session.bookmarks()) {
        flag(bookmark.tick, QColor(0x8a, 0x62, 0x14), QString::fromStdString(bookmark.text));
    }
    if (const auto tick = playController_.divergenceTick()) {
        flag(*tick, divergenceColour, tr("differs from here"));
    }
    const int x = pixelOf(session.seekTarget());
    painter.fillRect(x - 1, lanes().top(), 3, height(), palette().text());
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!playController_.hasTake()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("Every play is recorded. Press Play, and then scrub back here."));
        return;
    }
    paintRuler(painter);
    const std::vector<const LogEvent*> shown = incidents();
    for (const auto& [kind, label, colour] : allLanes) {
        const QRect lane = laneOf(kind);
        painter.setPen(palette().text().color());
        painter.drawText(QRect(0, lane.top(), lane.left() - 6, lane.height()),
                         int{Qt::AlignRight} | int{Qt::AlignVCenter}, tr(label));
        int last = -1;
        for (const LogEvent* logEvent : shown) {
            if (logEvent->kind == kind &&
                std::exchange(last, pixelOf(logEvent->tick)) != pixelOf(logEvent->tick)) {
                painter.fillRect(last - 1, lane.top() + 2, 3, lane.height() - 3, QColor(colour));
            }
        }
    }
    if (laneCount() > int{allLanes.size()}) {
        paintCameraLane(painter);
    }
    if (const PlaySession* session = playController_.session()) {
        paintMarks(painter, *session);
    }
}

const LogEvent* Timeline::incidentAt(QPoint pixel) const {
    for (const LogEvent* logEvent : incidents()) {
        if (laneOf(logEvent->kind).contains(pixel) &&
            std::abs(pixelOf(logEvent->tick) - pixel.x()) <= nearPixels) {
            return logEvent;
        }
    }
    return nullptr;
}

QString Timeline::tipAt(QPoint pixel) const {
    constexpr qsizetype maxLines = 12;
    QStringList lines;
    const auto add = [&](Tick tick, const std::string& words) {
        if (std::abs(pixelOf(tick) - pixel.x()) <= nearPixels && lines.size() < maxLines) {
            lines << tr("%L1 s: %2")
                         .arg(secondsAt(tick), 0, 'f', 2)
                         .arg(withNames(words).toHtmlEscaped());
        }
    };
    for (const Bookmark& bookmark : playController_.session() != nullptr
                                        ? playController_.session()->bookmarks()
                                        : std::vector<Bookmark>()) {
        add(bookmark.tick, bookmark.text);
    }
    for (const LogEvent* logEvent : incidents()) {
        if (laneOf(logEvent->kind).contains(pixel)) {
            add(logEvent->tick, describeLogEvent(*logEvent));
        }
    }
    for (const auto& [tick, camera, isCut] : cameraMarks()) {
        if (laneAt(allLanes.size()).contains(pixel)) {
            add(tick, isCut ? say("a cut to {}", camera) : say("a keyframe of {}", camera));
        }
    }
    if (incidentAt(pixel) != nullptr) {
        lines << tr("Double-click to select the first of them.");
    }
    return lines.isEmpty() ? QString()
                           : "<p style='white-space: pre'>" + lines.join("<br>") + "</p>";
}

bool Timeline::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip) {
        QToolTip::showText(help->globalPos(), tipAt(help->pos()), this);
        return true;
    }
    return QWidget::event(event);
}

/// A press near an event snaps to that event's tick.
void Timeline::mouseMoveEvent(QMouseEvent* event) {
    Tick tick = tickAt(event->pos().x());
    if (const LogEvent* logEvent =
            event->type() == QEvent::MouseMove ? nullptr : incidentAt(event->pos())) {
        tick = logEvent->tick;
    }
    for (const CameraMark& mark : cameraMarks()) {
        if (event->type() != QEvent::MouseMove && laneAt(allLanes.size()).contains(event->pos()) &&
            std::abs(pixelOf(mark.tick) - event->pos().x()) <= nearPixels) {
            tick = mark.tick;
        }
    }
    if (playController_.hasTake()) {
        Q_EMIT seekRequested(tick);
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const LogEvent* logEvent = incidentAt(event->pos())) {
        Q_EMIT subjectChosen(logEvent->subject);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const Tick now =
        playController_.session() != nullptr ? playController_.session()->seekTarget() : length();
    const Tick step = event->modifiers().testFlag(Qt::ShiftModifier) ? ticksPerSecond : 1;
    const std::map<int, Tick> ticks{{Qt::Key_Left, now - step},
                                    {Qt::Key_Right, now + step},
                                    {Qt::Key_Home, 0},
                                    {Qt::Key_End, length()}};
    if (ticks.contains(event->key()) && playController_.hasTake()) {
        Q_EMIT seekRequested(ticks.at(event->key()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace populace
