#include "panels/studio/clip_strip.h"

#include <QMouseEvent>
#include <QPainter>

namespace populace {

ClipStrip::ClipStrip(Document& document, CuttingRoom& room, QWidget* parent)
    : QWidget(parent), document_(document), room_(room) {
    setObjectName("clipStrip");
    setAccessibleName(tr("The clip's timeline"));
    setToolTip(tr("Drag the ends of the top lane to trim. In a foot's lane, drag to draw a contact "
                  "or move its end, and right-click to remove it."));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (const auto signal : {&CuttingRoom::changed, &CuttingRoom::moved}) {
        connect(&room, signal, this, qOverload<>(&QWidget::update));
    }
}

QRect ClipStrip::laneOf(Lane lane) const {
    const int left =
        18 + std::max(fontMetrics().horizontalAdvance(tr("right foot")),
                      fontMetrics().horizontalAdvance(tr("%L1 s").arg(100.0, 0, 'f', 2)));
    return {left, lane * height() / 3, width() - left - 8, height() / 3};
}

QPoint ClipStrip::pixelOf(Lane lane, double seconds) const {
    const QRect place = laneOf(lane);
    return {place.left() +
                qRound(seconds / std::max(room_.work()->seconds(), 1e-6) * place.width()),
            place.center().y()};
}

double ClipStrip::secondsAt(int x) const {
    return std::clamp(static_cast<double>(x - laneOf(Cut).left()) / laneOf(Cut).width(), 0.0, 1.0) *
           room_.work()->seconds();
}

bool ClipStrip::isNear(double seconds, int x) const {
    return std::abs(pixelOf(Cut, seconds).x() - x) <= 4;
}

void ClipStrip::paintEvent(QPaintEvent* /*event*/) {
    const CuttingRoom::Work* work = room_.work();
    if (work == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const auto fill = [&](Lane lane, double from, double to, const QBrush& brush) {
        const int left = pixelOf(lane, from).x();
        painter.fillRect(left, laneOf(lane).top() + 3, std::max(pixelOf(lane, to).x() - left, 1),
                         laneOf(lane).height() - 6, brush);
    };
    const QStringList labels{tr("%L1 s").arg(room_.seconds(), 0, 'f', 2), tr("left foot"),
                             tr("right foot")};
    for (const Lane lane : {Cut, LeftFoot, RightFoot}) {
        painter.drawText(
            QRect(0, laneOf(lane).top(), laneOf(lane).left() - 10, laneOf(lane).height()),
            int{Qt::AlignRight} | int{Qt::AlignVCenter}, labels[lane]);
        fill(lane, 0, work->seconds(), palette().window());
        for (const auto& [from, to] : lane != Cut && work->fit
                                          ? work->fit->report.contacts.at(lane - 1U)
                                          : std::vector<FootContact>()) {
            fill(lane, from, to,
                 lane == LeftFoot ? QColor(0xd8, 0x5a, 0x50) : QColor(0x4a, 0x86, 0xdc));
        }
    }
    fill(Cut, work->from(), work->to(), QColor(0x8f, 0xc8, 0x9a));
    for (const double end : {work->from(), work->to()}) {
        painter.fillRect(pixelOf(Cut, end).x() - 3, 1, 6, laneOf(Cut).height() - 2,
                         QColor(0x1f, 0x7a, 0x3a));
    }
    painter.fillRect(pixelOf(Cut, room_.seconds()).x() - 1, 0, 2, height(), palette().text());
}

void ClipStrip::mousePressEvent(QMouseEvent* event) {
    if (room_.work() == nullptr) {
        return;
    }
    room_.setPlaying(false);
    if (const int lane = std::clamp(3 * event->pos().y() / height(), 0, 2); lane == Cut) {
        pressCut(event->pos().x());
    } else if (room_.work()->fit) {
        pressContacts(lane == LeftFoot ? 0 : 1, *event);
    }
}

void ClipStrip::pressCut(int x) {
    constexpr double shortest = 0.1;
    const double from = room_.work()->from();
    const double to = room_.work()->to();
    if (!isNear(from, x) && !isNear(to, x)) {
        room_.setSeconds(secondsAt(x));
        held_ = [this](double seconds) { room_.setSeconds(seconds); };
        return;
    }
    held_ = [this, from, to, start = isNear(from, x),
             gesture = document_.beginGesture()](double seconds) {
        room_.trim(start ? std::min(seconds, to - shortest) : from,
                   start ? to : std::max(seconds, from + shortest), gesture);
        room_.setSeconds(seconds);
    };
}

void ClipStrip::pressContacts(std::size_t side, const QMouseEvent& event) {
    const int x = event.pos().x();
    FootContacts others = room_.work()->fit->report.contacts;
    std::vector<FootContact>& spans = others.at(side);
    if (event.button() == Qt::RightButton) {
        if (std::erase_if(spans, [&](const FootContact& one) {
                return one.from <= secondsAt(x + 1) && secondsAt(x - 1) <= one.to;
            }) > 0) {
            room_.setContacts(others);
        }
        return;
    }
    double fixed = secondsAt(x);
    if (const auto grabbed = std::ranges::find_if(
            spans,
            [&](const FootContact& one) { return isNear(one.from, x) || isNear(one.to, x); });
        grabbed != spans.end()) {
        fixed = std::abs(grabbed->from - fixed) < std::abs(grabbed->to - fixed) ? grabbed->to
                                                                                : grabbed->from;
        spans.erase(grabbed);
    }
    room_.setSeconds(secondsAt(x));
    held_ = [this, others, side, fixed, gesture = document_.beginGesture()](double seconds) {
        FootContacts contacts = others;
        contacts.at(side).push_back({std::min(fixed, seconds), std::max(fixed, seconds)});
        std::ranges::sort(contacts.at(side), {}, &FootContact::from);
        room_.setContacts(contacts, gesture);
        room_.setSeconds(seconds);
    };
}

void ClipStrip::mouseMoveEvent(QMouseEvent* event) {
    if (held_ && room_.work() != nullptr) {
        held_(secondsAt(event->pos().x()));
    }
}

void ClipStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        room_.setPlaying(!room_.plays());
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        room_.setSeconds(room_.seconds() + (event->key() == Qt::Key_Left ? -1 : 1) / 30.0);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace populace
