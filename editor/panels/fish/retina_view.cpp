#include "panels/fish/retina_view.h"

#include <QPainter>
#include <QPainterPath>

namespace populace {
namespace {

void paintRetina(QPainter& painter, const RetinaImage& image, const QRectF& place) {
    using Mark = RetinaImage::Mark;
    const std::size_t side = image.edges.size() - 1;
    const auto cornerAt = [&](std::size_t column, std::size_t row) {
        return place.center() + QPointF(image.edges[column], image.edges[row]) *
                                    (place.width() / (2 * image.edges.back()));
    };
    QRegion matches;
    QRectF target;
    for (std::size_t receptor = 0; receptor < image.colours.size(); ++receptor) {
        const std::size_t column = receptor % side;
        const std::size_t row = receptor / side;
        const QRect cell(cornerAt(column, row).toPoint(),
                         cornerAt(column + 1, row + 1).toPoint() - QPoint(1, 1));
        const auto [red, green, blue] = image.colours[receptor];
        painter.fillRect(cell, QColor(red, green, blue));
        matches += image.marks[receptor] == Mark::Match ? cell : QRect();
        target |= image.marks[receptor] == Mark::Target ? cell : QRect();
    }
    painter.save();
    painter.setClipRect(place);
    QPainterPath outline;
    outline.addRegion(matches);
    painter.strokePath(outline.simplified(), QPen(Qt::white, 1));
    if (!target.isNull()) {
        const double radius = std::hypot(target.width(), target.height()) / 2 + 5;
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(QColor(0xff, 0xe0, 0x30), 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(target.center(), radius, radius);
        }
    }
    painter.restore();
}

} // namespace

RetinaView::RetinaView(QWidget* parent) : QWidget(parent) {
    setObjectName("fish.retinas");
    setAccessibleName(tr("What its two eyes see"));
    setToolTip(
        tr("A yellow ring marks its target, and a white line whatever else has a colour that "
           "it looks for."));
    setMinimumSize(180, 150);
}

void RetinaView::setImages(const std::vector<RetinaImage>& images) {
    images_ = images;
    update();
}

void RetinaView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int gap = 6;
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int side = std::min((width() - gap) / 2, height() - line);
    const QStringList captions{tr("Left eye, %1°"), tr("Right eye, %1°")};
    for (int eye = 0; eye < std::min<int>(static_cast<int>(images_.size()), 2); ++eye) {
        const RetinaImage& image = images_[static_cast<std::size_t>(eye)];
        const QRect place((width() - gap) / 2 - side + eye * (side + gap), 0, side, side);
        paintRetina(painter, image, place);
        painter.drawText(
            QRect(place.left() - gap / 2, side, side + gap, line), Qt::AlignCenter,
            captions[eye].arg(qRound(degrees(image.gaze.x) * (eye == 0 ? 1.F : -1.F))));
    }
}

} // namespace populace
