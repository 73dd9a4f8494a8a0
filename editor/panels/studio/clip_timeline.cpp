#include "panels/studio/clip_timeline.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace populace {
namespace {

QColor colourOf(ClipTimeline::Lane lane) {
    const bool isLeft = lane == ClipTimeline::LeftFoot || lane == ClipTimeline::LeftHand;
    return isLeft ? QColor(0xd8, 0x5a, 0x50) : QColor(0x4a, 0x86, 0xdc);
}

} // namespace

ClipTimeline::ClipTimeline(Document& document, ClipEditSession& clipSession, QWidget* parent)
    : QWidget(parent), document_(document), clipSession_(clipSession) {
    setObjectName("clipStrip");
    setAccessibleName(tr("The clip's timeline"));
    setToolTip(tr("Drag the ends of the top lane to trim. In the lane of a foot or a hand, drag to "
                  "draw a contact "
                  "or move its end, and right-click to remove it.") +
               '\n' +
               tr("In a couple's dance, a hand's contact takes the partner's nearer hand. One of "
                  "the two clips is enough."));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (const auto signal : {&ClipEditSession::changed, &ClipEditSession::playheadMoved}) {
        connect(&clipSession, signal, this, qOverload<>(&QWidget::update));
    }
}

QRect ClipTimeline::laneOf(Lane lane) const {
    const int left =
        18 + std::max(std::max(fontMetrics().horizontalAdvance(tr("right foot")),
                               fontMetrics().horizontalAdvance(tr("right hand"))),
                      fontMetrics().horizontalAdvance(tr("%L1 s").arg(100.0, 0, 'f', 2)));
    return {left, lane * height() / LaneCount, width() - left - 8, height() / LaneCount};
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

std::vector<std::optional<FootContact>> ClipTimeline::spansOf(Lane lane) const {
    const ClipEditSession::OpenClip& openClip = *clipSession_.openClip();
    std::vector<std::optional<FootContact>> spans;
    if (lane == LeftFoot || lane == RightFoot) {
        std::ranges::copy(openClip.contacts.at(lane - LeftFoot), std::back_inserter(spans));
    } else if (lane != Cut) {
        for (const HandPin& pin : openClip.entry.pins) {
            spans.push_back((pin.hand == HandPin::Hand::Left) == (lane == LeftHand)
                                ? std::optional<FootContact>({pin.from, pin.to})
                                : std::nullopt);
        }
    }
    return spans;
}

QRect ClipTimeline::barOf(Lane lane, double from, double to) const {
    const int left = pixelOf(lane, from).x();
    return {left, laneOf(lane).top() + 3, std::max(pixelOf(lane, to).x() - left, 1),
            laneOf(lane).height() - 6};
}

/// Each time that a hand holds the partner's, with which one that is. It is paler than a pin, since
/// it may come from the capture or from the partner's clip, and so cannot be dragged.
void ClipTimeline::paintHolds(QPainter& painter) const {
    const std::optional<PartnerClip>& partner = clipSession_.openClip()->partner;
    painter.setPen(palette().text().color());
    for (const HandContact& hold :
         partner ? partner->ensemble.contacts : std::span<const HandContact>()) {
        if (!hold.other || hold.other->member == hold.hand.member) {
            continue;
        }
        const auto [own, other] = hold.hand.member == 0 ? std::pair(hold.hand, *hold.other)
                                                        : std::pair(*hold.other, hold.hand);
        const Lane lane = own.side == 0 ? LeftHand : RightHand;
        const QRect bar = barOf(lane, hold.from, hold.to);
        QColor pale = colourOf(lane);
        pale.setAlpha(120);
        painter.fillRect(bar, pale);
        const QStringList labels = other.side == 0
                                       ? QStringList{tr("partner's left"), tr("left")}
                                       : QStringList{tr("partner's right"), tr("right")};
        const auto fitting = std::ranges::find_if(labels, [&](const QString& label) {
            return fontMetrics().horizontalAdvance(label) < bar.width();
        });
        if (fitting != labels.end()) {
            painter.drawText(bar.adjusted(0, -3, 0, 3), Qt::AlignCenter, *fitting);
        }
    }
}

/// Numbers the source's frames, at a round step that leaves room for each number.
void ClipTimeline::paintRuler(QPainter& painter) const {
    const ClipEditSession::OpenClip& openClip = *clipSession_.openClip();
    const int last = openClip.frameAt(openClip.seconds());
    const int most = std::max(laneOf(Cut).width() / (9 * fontMetrics().averageCharWidth()), 1);
    int step = 1;
    for (int i = 0; last / step > most; ++i) {
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    painter.setPen(palette().text().color());
    for (int frame = (openClip.frameAt(0) + step - 1) / step * step; frame <= last; frame += step) {
        const int x = pixelOf(Cut, openClip.secondsAt(frame)).x();
        painter.drawLine(x, laneOf(Cut).bottom() - 7, x, laneOf(Cut).bottom() - 3);
        painter.drawText(QRect(x + 5, 0, width(), laneOf(Cut).height()), Qt::AlignVCenter,
                         QLocale().toString(frame));
    }
}

void ClipTimeline::paintEvent(QPaintEvent* /*event*/) {
    const ClipEditSession::OpenClip* openClip = clipSession_.openClip();
    if (openClip == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const auto fill = [&](Lane lane, double from, double to, const QBrush& brush) {
        painter.fillRect(barOf(lane, from, to), brush);
    };
    const QStringList labels{tr("%L1 s").arg(clipSession_.seconds(), 0, 'f', 2), tr("left foot"),
                             tr("right foot"), tr("left hand"), tr("right hand")};
    for (const Lane lane : {Cut, LeftFoot, RightFoot, LeftHand, RightHand}) {
        painter.drawText(
            QRect(0, laneOf(lane).top(), laneOf(lane).left() - 10, laneOf(lane).height()),
            int{Qt::AlignRight} | int{Qt::AlignVCenter}, labels[lane]);
        fill(lane, 0, openClip->seconds(), palette().window());
        for (const std::optional<FootContact>& span : spansOf(lane)) {
            if (span) {
                fill(lane, span->from, span->to, colourOf(lane));
            }
        }
    }
    fill(Cut, openClip->from(), openClip->to(), QColor(0x5f, 0xb8, 0x72, 130));
    paintRuler(painter);
    paintHolds(painter);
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
    if (const int lane = std::clamp(LaneCount * event->pos().y() / height(), 0, LaneCount - 1);
        lane == Cut) {
        pressCut(event->pos().x());
    } else if (clipSession_.openClip()->fit) {
        pressSpans(static_cast<Lane>(lane), *event);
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

void ClipTimeline::pressSpans(Lane lane, const QMouseEvent& event) {
    const int x = event.pos().x();
    const bool removes = event.button() == Qt::RightButton;
    const std::vector<std::optional<FootContact>> spans = spansOf(lane);
    const auto grabbed = std::ranges::find_if(spans, [&](const std::optional<FootContact>& one) {
        return one && (removes ? one->from <= secondsAt(x + 1) && secondsAt(x - 1) <= one->to
                               : isNear(one->from, x) || isNear(one->to, x));
    });
    const auto index = static_cast<std::size_t>(grabbed - spans.begin());
    FootContacts others = clipSession_.openClip()->contacts;
    double fixed = secondsAt(x);
    if (grabbed != spans.end()) {
        const auto [from, to] = **grabbed;
        fixed = std::abs(from - fixed) < std::abs(to - fixed) ? to : from;
        if (lane < LeftHand) {
            std::erase(others.at(lane - LeftFoot), **grabbed);
        }
    }
    if (removes) {
        if (grabbed != spans.end()) {
            lane < LeftHand ? clipSession_.setContacts(others) : clipSession_.removePin(index);
        }
        return;
    }
    clipSession_.setSeconds(secondsAt(x));
    dragHandler_ = [=, this, isNew = grabbed == spans.end(),
                    gesture = document_.beginGesture()](double seconds) {
        const FootContact span{std::min(fixed, seconds), std::max(fixed, seconds)};
        if (lane < LeftHand) {
            FootContacts contacts = others;
            contacts.at(lane - LeftFoot).push_back(span);
            std::ranges::sort(contacts.at(lane - LeftFoot), {}, &FootContact::from);
            clipSession_.setContacts(contacts, gesture);
        } else if (isNew) {
            clipSession_.drawPin(index,
                                 lane == LeftHand ? HandPin::Hand::Left : HandPin::Hand::Right,
                                 span, gesture);
        } else {
            clipSession_.retimePin(index, span, gesture);
        }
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
        const ClipEditSession::OpenClip& openClip = *clipSession_.openClip();
        clipSession_.setSeconds(openClip.secondsAt(openClip.frameAt(clipSession_.seconds()) +
                                                   (event->key() == Qt::Key_Left ? -1 : 1)));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace populace
