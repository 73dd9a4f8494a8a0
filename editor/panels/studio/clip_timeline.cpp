#include "panels/studio/clip_timeline.h"

#include <QMouseEvent>
#include <QPainter>

namespace populace {

ClipTimeline::ClipTimeline(Document& document, ClipEditSession& clipSession, QWidget* parent)
    : QWidget(parent), document_(document), clipSession_(clipSession) {
    setObjectName("clipStrip");
    setAccessibleName(tr("The clip's timeline"));
    setToolTip(tr("Drag the ends of the top lane to trim. In a foot's lane, drag to draw a contact "
                  "or move its end, and right-click to remove it."));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (const auto signal : {&ClipEditSession::changed, &ClipEditSession::playheadMoved}) {
        connect(&clipSession, signal, this, qOverload<>(&QWidget::update));
    }
}

QRect ClipTimeline::laneOf(Lane lane) const {
    const int left =
        18 + std::max(fontMetrics().horizontalAdvance(tr("right foot")),
                      fontMetrics().horizontalAdvance(tr("%L1 s").arg(100.0, 0, 'f', 2)));
    return {left, lane * height() / 3, width() - left - 8, height() / 3};
}

QPoint ClipTimeline::pixelOf(Lane lane, double seconds) const {
    const QRect place = laneOf(lane);
    return {place.left() + qRound(seconds / std::max(clipSession_.openClip()->seconds(), 1e-6) *
                                  place.width()),
            place.center().y()};
}

double ClipTimeline::secondsAt(int x) const {
    return std::clamp(static_cast<double>(x - laneOf(Cut).left()) / laneOf(Cut).width(), 0.0, 1.0) *
           clipSession_.openClip()->seconds();
}

bool ClipTimeline::isNear(double seconds, int x) const {
    return std::abs(pixelOf(Cut, seconds).x() - x) <= 4;
}

void ClipTimeline::paintEvent(QPaintEvent* /*event*/) {
    const ClipEditSession::OpenClip* openClip = clipSession_.openClip();
    if (openClip == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const auto fill = [&](Lane lane, double from, double to, const QBrush& brush) {
        const int left = pixelOf(lane, from).x();
        painter.fillRect(left, laneOf(lane).top() + 3, std::max(pixelOf(lane, to).x() - left, 1),
                         laneOf(lane).height() - 6, brush);
    };
    const QStringList labels{tr("%L1 s").arg(clipSession_.seconds(), 0, 'f', 2), tr("left foot"),
                             tr("right foot")};
    for (const Lane lane : {Cut, LeftFoot, RightFoot}) {
        painter.drawText(
            QRect(0, laneOf(lane).top(), laneOf(lane).left() - 10, laneOf(lane).height()),
            int{Qt::AlignRight} | int{Qt::AlignVCenter}, labels[lane]);
        fill(lane, 0, openClip->seconds(), palette().window());
        for (const auto& [from, to] : lane != Cut && openClip->fit
                                          ? openClip->fit->report.contacts.at(lane - 1U)
                                          : std::vector<FootContact>()) {
            fill(lane, from, to,
                 lane == LeftFoot ? QColor(0xd8, 0x5a, 0x50) : QColor(0x4a, 0x86, 0xdc));
        }
    }
    fill(Cut, openClip->from(), openClip->to(), QColor(0x8f, 0xc8, 0x9a));
    for (const double end : {openClip->from(), openClip->to()}) {
        painter.fillRect(pixelOf(Cut, end).x() - 3, 1, 6, laneOf(Cut).height() - 2,
                         QColor(0x1f, 0x7a, 0x3a));
    }
    painter.fillRect(pixelOf(Cut, clipSession_.seconds()).x() - 1, 0, 2, height(),
                     palette().text());
}

void ClipTimeline::mousePressEvent(QMouseEvent* event) {
    if (clipSession_.openClip() == nullptr) {
        return;
    }
    clipSession_.setPlaying(false);
    if (const int lane = std::clamp(3 * event->pos().y() / height(), 0, 2); lane == Cut) {
        pressCut(event->pos().x());
    } else if (clipSession_.openClip()->fit) {
        pressContacts(lane == LeftFoot ? 0 : 1, *event);
    }
}

void ClipTimeline::pressCut(int x) {
    constexpr double shortest = 0.1;
    const double from = clipSession_.openClip()->from();
    const double to = clipSession_.openClip()->to();
    if (!isNear(from, x) && !isNear(to, x)) {
        clipSession_.setSeconds(secondsAt(x));
        dragHandler_ = [this](double seconds) { clipSession_.setSeconds(seconds); };
        return;
    }
    dragHandler_ = [this, from, to, start = isNear(from, x),
                    gesture = document_.beginGesture()](double seconds) {
        clipSession_.trim(start ? std::min(seconds, to - shortest) : from,
                          start ? to : std::max(seconds, from + shortest), gesture);
        clipSession_.setSeconds(seconds);
    };
}

void ClipTimeline::pressContacts(std::size_t side, const QMouseEvent& event) {
    const int x = event.pos().x();
    FootContacts others = clipSession_.openClip()->fit->report.contacts;
    std::vector<FootContact>& spans = others.at(side);
    if (event.button() == Qt::RightButton) {
        if (std::erase_if(spans, [&](const FootContact& one) {
                return one.from <= secondsAt(x + 1) && secondsAt(x - 1) <= one.to;
            }) > 0) {
            clipSession_.setContacts(others);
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
    clipSession_.setSeconds(secondsAt(x));
    dragHandler_ = [this, others, side, fixed, gesture = document_.beginGesture()](double seconds) {
        FootContacts contacts = others;
        contacts.at(side).push_back({std::min(fixed, seconds), std::max(fixed, seconds)});
        std::ranges::sort(contacts.at(side), {}, &FootContact::from);
        clipSession_.setContacts(contacts, gesture);
        clipSession_.setSeconds(seconds);
    };
}

void ClipTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (dragHandler_ && clipSession_.openClip() != nullptr) {
        dragHandler_(secondsAt(event->pos().x()));
    }
}

void ClipTimeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        clipSession_.setPlaying(!clipSession_.isPlaying());
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        clipSession_.setSeconds(clipSession_.seconds() +
                                (event->key() == Qt::Key_Left ? -1 : 1) / 30.0);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace populace
