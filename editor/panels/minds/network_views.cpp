#include "panels/minds/network_views.h"

#include <QLocale>
#include <QPainter>

namespace populace {
namespace {

const QColor warm(0xd9, 0x6b, 0x2b);
const QColor cool(0x3b, 0x7d, 0xc8);

double decadesOf(double loss) {
    return std::log10(std::clamp(loss, 1e-9, 1e9));
}

} // namespace

LossPlot::LossPlot() {
    setObjectName("loss");
    setAccessibleName(tr("Training loss"));
    setMinimumSize(220, 120);
}

void LossPlot::add(const Epoch& epoch) {
    epochs_.push_back(epoch);
    update();
}

void LossPlot::clear() {
    epochs_.clear();
    update();
}

void LossPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (epochs_.empty()) {
        painter.drawText(rect().adjusted(20, 0, -20, 0),
                         int{Qt::AlignCenter} | int{Qt::TextWordWrap},
                         tr("Play, possess an inhabitant that has this mind, demonstrate the "
                            "behaviour, and press Train. The loss is plotted here."));
        return;
    }
    Range decades{9, -9};
    for (const auto& [loss, heldOut] : epochs_) {
        decades = {std::min(decades.min, std::floor(decadesOf(std::min(loss, heldOut)))),
                   std::max(decades.max, std::floor(decadesOf(std::max(loss, heldOut))) + 1)};
    }
    const QRectF plotArea = QRectF(rect()).adjusted(54, 12, -10, -24);
    const auto heightOf = [&](double decade) {
        return plotArea.bottom() -
               plotArea.height() * (decade - decades.min) / (decades.max - decades.min);
    };
    for (auto decade = static_cast<int>(decades.min); decade <= decades.max; ++decade) {
        painter.setPen(palette().midlight().color());
        painter.drawLine(
            QLineF(plotArea.left(), heightOf(decade), plotArea.right(), heightOf(decade)));
        painter.setPen(palette().text().color());
        painter.drawText(QPointF(4, heightOf(decade) + 4), locale().toString(std::pow(10, decade)));
    }
    painter.drawText(rect().adjusted(0, 0, -10, -3), int{Qt::AlignRight} | int{Qt::AlignBottom},
                     tr("epoch %1").arg(epochs_.size()));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool heldOut : {false, true}) {
        const auto lossOf = heldOut ? &Epoch::heldOutLoss : &Epoch::loss;
        QPolygonF line;
        for (const Epoch& epoch : epochs_) {
            const double share =
                static_cast<double>(line.size()) / static_cast<double>(epochs_.size());
            line << QPointF(plotArea.left() + plotArea.width() * share,
                            heightOf(decadesOf(epoch.*lossOf)));
        }
        painter.setPen(QPen(heldOut ? warm : cool, heldOut ? 2.2 : 1.2));
        painter.drawPolyline(line);
        painter.drawText(plotArea.adjusted(0, heldOut ? 2 : 20, 0, 0), Qt::AlignRight,
                         (heldOut ? tr("validation: %L1") : tr("training: %L1"))
                             .arg(epochs_.back().*lossOf, 0, 'g', 2));
    }
}

NetworkDiagram::NetworkDiagram(const MindDraft& draft) : draft_(draft) {
    setAccessibleName(tr("Network diagram"));
    setMinimumSize(260, 120);
}

void NetworkDiagram::paintEvent(QPaintEvent* /*event*/) {
    const List& senses = draft_.listAt(MindDraft::pathTo("senses"));
    const List& weights = draft_.listAt(MindDraft::pathTo("weights"));
    std::vector<int> sizes{static_cast<int>(senses.size())};
    for (const Value& units : draft_.listAt(MindDraft::pathTo("hidden"))) {
        sizes.push_back(static_cast<int>(std::get<double>(units)));
    }
    sizes.push_back(2);
    int widest = 0;
    for (const Value& sense : senses) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(
                                      QString::fromStdString(std::get<std::string>(sense))));
    }
    const QRectF plotArea = QRectF(rect()).adjusted(std::min(widest + 12, width() / 2), 4, -56, -4);
    const auto placeOf = [&](std::size_t layer, int unit) {
        return QPointF(plotArea.left() + plotArea.width() * static_cast<double>(layer) /
                                             static_cast<double>(sizes.size() - 1),
                       plotArea.top() + plotArea.height() * (unit + 0.5) / sizes[layer]);
    };
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t layer = 1, index = 0; layer < sizes.size(); ++layer) {
        for (int unit = 0; unit < sizes[layer]; ++unit, ++index) {
            for (int input = 0; input < sizes[layer - 1]; ++input, ++index) {
                const double* weight =
                    index < weights.size() ? weights[index].as<double>() : nullptr;
                QColor colour = weight == nullptr ? palette().mid().color()
                                : *weight > 0     ? warm
                                                  : cool;
                colour.setAlphaF(
                    static_cast<float>(weight == nullptr ? 0.4 : std::min(std::abs(*weight), 1.0)));
                painter.setPen(colour);
                painter.drawLine(placeOf(layer - 1, input), placeOf(layer, unit));
            }
        }
    }
    painter.setPen(palette().text().color());
    painter.setBrush(palette().window());
    for (std::size_t layer = 0; layer < sizes.size(); ++layer) {
        for (int unit = 0; unit < sizes[layer]; ++unit) {
            painter.drawEllipse(placeOf(layer, unit), 4, 4);
        }
    }
    const Thought* thought = draft_.thought();
    for (std::size_t i = 0; i < senses.size(); ++i) {
        QString text = QString::fromStdString(std::get<std::string>(senses[i]));
        text += thought != nullptr && i < thought->inputs.size()
                    ? QString("\n%L1").arg(thought->inputs[i], 0, 'f', 1)
                    : "";
        painter.drawText(
            QRectF(0, placeOf(0, static_cast<int>(i)).y() - 20, plotArea.left() - 8, 40),
            int{Qt::AlignRight} | int{Qt::AlignVCenter}, text);
    }
    painter.drawText(placeOf(sizes.size() - 1, 0) + QPointF(9, 4), tr("ahead"));
    painter.drawText(placeOf(sizes.size() - 1, 1) + QPointF(9, 4), tr("left"));
}

} // namespace populace
