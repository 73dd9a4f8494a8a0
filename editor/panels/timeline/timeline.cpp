#include "panels/timeline/timeline.h"

#include "core/language.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <set>

namespace populace {
namespace {

struct Lane {
    Incident::Kind kind;
    const char* label;
    QRgb colour;
};

constexpr std::array allLanes{Lane{Incident::Kind::Saw, marked("saw"), 0x128c9e},
                              Lane{Incident::Kind::Came, marked("came"), 0xd03456},
                              Lane{Incident::Kind::Fled, marked("fled"), 0x7a68d8},
                              Lane{Incident::Kind::Bumped, marked("bumped"), 0xb8690f},
                              Lane{Incident::Kind::Performed, marked("performed"), 0x2fa84f},
                              Lane{Incident::Kind::Felt, marked("feeling"), 0x3f78b5}};

const QColor parting(0xd8, 0x3a, 0x2a);
constexpr int nearPixels = 4;

} // namespace

Timeline::Timeline(const Document& document, const Playhouse& playhouse, QWidget* parent)
    : QWidget(parent), document_(document), playhouse_(playhouse) {
    setObjectName("strip");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    for (const auto signal : {&Playhouse::turned, &Playhouse::shifted, &Playhouse::surveyed}) {
        connect(&playhouse, signal, this, qOverload<>(&QWidget::update));
    }
}

QSize Timeline::sizeHint() const {
    return {300, fontMetrics().height() * (int{allLanes.size()} + 1) + 4};
}

Tick Timeline::length() const {
    const Annals& annals = playhouse_.annals();
    const PlaySession* session = playhouse_.session();
    return std::max(session != nullptr        ? session->length()
                    : annals.glimpses.empty() ? 0
                                              : annals.glimpses.back()->tick,
                    1);
}

QRect Timeline::lanes() const {
    return rect().adjusted(fontMetrics().horizontalAdvance(tr("performed")) + 12,
                           fontMetrics().height() + 2, -8, -1);
}

QRect Timeline::laneOf(Incident::Kind kind) const {
    const auto index =
        static_cast<int>(std::ranges::find(allLanes, kind, &Lane::kind) - allLanes.begin());
    const QRect all = lanes();
    const int each = all.height() / int{allLanes.size()};
    return index < int{allLanes.size()}
               ? QRect(all.left(), all.top() + index * each, all.width(), each)
               : QRect();
}

int Timeline::pixelOf(Tick tick) const {
    return lanes().left() + qRound(static_cast<double>(tick) / length() * (lanes().width() - 1));
}

Tick Timeline::tickAt(int x) const {
    return std::clamp(
        qRound(static_cast<double>(x - lanes().left()) / (lanes().width() - 1) * length()), 0,
        length());
}

std::vector<const Incident*> Timeline::incidents() const {
    std::set<std::string> chosen;
    for (const Selection& one : document_.selections()) {
        if (one.isInhabitant()) {
            chosen.insert(idOf(document_.world(), one));
        }
    }
    std::vector<const Incident*> shown;
    for (const Incident& incident : playhouse_.annals().incidents) {
        if (chosen.empty() || chosen.contains(incident.subject) ||
            chosen.contains(incident.other)) {
            shown.push_back(&incident);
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
    if (const auto tick = playhouse_.differsAt()) {
        flag(*tick, parting, tr("differs from here"));
    }
    const int x = pixelOf(session.destination());
    painter.fillRect(x - 1, lanes().top(), 3, height(), palette().text());
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!playhouse_.hasTake()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("Every play is recorded. Press Play, and then wind it back here."));
        return;
    }
    paintRuler(painter);
    const std::vector<const Incident*> shown = incidents();
    for (const auto& [kind, label, colour] : allLanes) {
        const QRect lane = laneOf(kind);
        painter.setPen(palette().text().color());
        painter.drawText(QRect(0, lane.top(), lane.left() - 6, lane.height()),
                         int{Qt::AlignRight} | int{Qt::AlignVCenter}, tr(label));
        int last = -1;
        for (const Incident* incident : shown) {
            if (incident->kind == kind &&
                std::exchange(last, pixelOf(incident->tick)) != pixelOf(incident->tick)) {
                painter.fillRect(last - 1, lane.top() + 2, 3, lane.height() - 3, QColor(colour));
            }
        }
    }
    if (const PlaySession* session = playhouse_.session()) {
        paintMarks(painter, *session);
    }
}

QString Timeline::tipAt(QPoint pixel) const {
    constexpr qsizetype mostLines = 12;
    QStringList lines;
    const auto add = [&](Tick tick, const std::string& words) {
        if (std::abs(pixelOf(tick) - pixel.x()) <= nearPixels && lines.size() < mostLines) {
            lines << tr("%L1 s: %2")
                         .arg(secondsAt(tick), 0, 'f', 2)
                         .arg(QString::fromStdString(words).toHtmlEscaped());
        }
    };
    for (const Bookmark& bookmark : playhouse_.session() != nullptr
                                        ? playhouse_.session()->bookmarks()
                                        : std::vector<Bookmark>()) {
        add(bookmark.tick, bookmark.text);
    }
    for (const Incident* incident : incidents()) {
        if (laneOf(incident->kind).contains(pixel)) {
            add(incident->tick, sentenceOf(*incident));
        }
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

/// A press near an event goes to its very tick.
void Timeline::mouseMoveEvent(QMouseEvent* event) {
    Tick tick = tickAt(event->pos().x());
    for (const Incident* incident :
         event->type() == QEvent::MouseMove ? std::vector<const Incident*>() : incidents()) {
        if (laneOf(incident->kind).contains(event->pos()) &&
            std::abs(pixelOf(incident->tick) - event->pos().x()) <= nearPixels) {
            tick = incident->tick;
            break;
        }
    }
    if (playhouse_.hasTake()) {
        Q_EMIT sought(tick);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const Tick now =
        playhouse_.session() != nullptr ? playhouse_.session()->destination() : length();
    const Tick step = event->modifiers().testFlag(Qt::ShiftModifier) ? ticksPerSecond : 1;
    const std::map<int, Tick> ticks{{Qt::Key_Left, now - step},
                                    {Qt::Key_Right, now + step},
                                    {Qt::Key_Home, 0},
                                    {Qt::Key_End, length()}};
    if (ticks.contains(event->key()) && playhouse_.hasTake()) {
        Q_EMIT sought(ticks.at(event->key()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace populace
