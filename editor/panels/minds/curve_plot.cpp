#include "panels/minds/curve_plot.h"

#include "panels/minds/part_list.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace populace {

CurvePlot::CurvePlot(MindDraft& draft) : draft_(draft) {
    setObjectName("curve");
    setAccessibleName(tr("Membership curves"));
    setToolTip(tr("Drag a point. Double-click to add one, and right-click to remove one."));
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 120);
}

CurvePlot::Points CurvePlot::pointsOf(const PropertyPath& membership) const {
    Points points;
    for (const Value& point : draft_.listAt(membership / "curve")) {
        points.push_back(std::get<glm::dvec2>(point));
    }
    std::ranges::stable_sort(points, {}, [](const glm::dvec2& point) { return point.x; });
    return points;
}

std::vector<PropertyPath> CurvePlot::memberships() const {
    const PropertyPath states = MindDraft::pathTo("states");
    std::vector<PropertyPath> all;
    for (std::size_t state = 0; state < draft_.listAt(states).size(); ++state) {
        const PropertyPath list = states / state / "memberships";
        for (std::size_t i = 0; i < draft_.listAt(list).size(); ++i) {
            all.push_back(list / i);
        }
    }
    return all;
}

bool CurvePlot::sharesAxis(const PropertyPath& other) const {
    return !path_.empty() && draft_.textAt(other / "of") == draft_.textAt(path_ / "of");
}

void CurvePlot::setMembership(const PropertyPath& membership) {
    draggedPoint_ = std::exchange(path_, membership) == membership ? draggedPoint_ : std::nullopt;
    if (!draggedPoint_) { // The axis must not move under the pointer.
        axisRange_ = {0, 1};
        for (const PropertyPath& one : memberships()) {
            for (const glm::dvec2& point : sharesAxis(one) ? pointsOf(one) : Points()) {
                axisRange_ = {std::min(axisRange_.min, 1.3 * point.x),
                              std::max(axisRange_.max, 1.3 * point.x)};
            }
        }
    }
    update();
}

QRectF CurvePlot::plotArea() const {
    return QRectF(rect()).adjusted(44, 24, -12, -38);
}

double CurvePlot::gridStep() const {
    const double wanted = (axisRange_.max - axisRange_.min) / 8;
    const double ten = std::pow(10, std::floor(std::log10(wanted)));
    return ten * (wanted > 5 * ten ? 10 : wanted > 2 * ten ? 5 : 2);
}

QPointF CurvePlot::pixelOf(const glm::dvec2& point) const {
    return {plotArea().left() +
                plotArea().width() * (point.x - axisRange_.min) / (axisRange_.max - axisRange_.min),
            plotArea().bottom() - plotArea().height() * point.y};
}

glm::dvec2 CurvePlot::pointAt(const QPointF& pixel) const {
    const double x = axisRange_.min + (axisRange_.max - axisRange_.min) *
                                          (pixel.x() - plotArea().left()) / plotArea().width();
    const double y = std::clamp((plotArea().bottom() - pixel.y()) / plotArea().height(), 0.0, 1.0);
    const double resolution = 20 / gridStep();
    return {std::clamp(std::round(x * resolution) / resolution, Limits().min, Limits().max),
            std::round(y * 50) / 50};
}

void CurvePlot::paintAxes(QPainter& painter) const {
    const auto rule = [&](const glm::dvec2& from, const glm::dvec2& to, QPointF offset,
                          const QString& label) {
        painter.setPen(palette().midlight().color());
        painter.drawLine(pixelOf(from), pixelOf(to));
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(pixelOf(from) + offset - QPointF(30, 10), QSizeF(60, 20)),
                         Qt::AlignCenter, label);
    };
    for (const double degree : {0.0, 0.5, 1.0}) {
        rule({axisRange_.min, degree}, {axisRange_.max, degree}, {-22, 0},
             tr("%1%").arg(100 * degree));
    }
    const double step = gridStep();
    for (auto i = static_cast<int>(std::ceil(axisRange_.min / step)); i * step <= axisRange_.max;
         ++i) {
        rule({i * step, 0}, {i * step, 1}, {0, 12}, locale().toString(i * step));
    }
    painter.drawText(rect().adjusted(0, 0, 0, -2), int{Qt::AlignHCenter} | int{Qt::AlignBottom},
                     QString::fromStdString(draft_.textAt(path_ / "of")));
}

void CurvePlot::paintCurve(QPainter& painter, const PropertyPath& membership) const {
    const Points points = pointsOf(membership);
    if (points.empty()) {
        return;
    }
    const bool own = membership == path_;
    const QColor colour = QColor::fromHsv(
        static_cast<int>(std::get<std::size_t>(membership[2]) * 155 + 55) % 360, 190, 200);
    QPolygonF line{pixelOf({axisRange_.min, points.front().y})};
    std::ranges::transform(points, std::back_inserter(line),
                           [&](const glm::dvec2& point) { return pixelOf(point); });
    line << pixelOf({axisRange_.max, points.back().y});
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), own ? 70 : 25));
    painter.drawPolygon(QPolygonF(line) << plotArea().bottomRight() << plotArea().bottomLeft());
    painter.setPen(QPen(colour, own ? 2.5 : 1.2));
    painter.drawPolyline(line);
    const QPointF peak =
        pixelOf(std::ranges::max(points, {}, [](const glm::dvec2& point) { return point.y; }));
    painter.drawText(peak + QPointF(4, -8),
                     QString::fromStdString(draft_.textAt(
                         PropertyPath(membership.begin(), membership.begin() + 3) / "name")));
    painter.setBrush(palette().base());
    for (const glm::dvec2& point : own ? points : Points()) {
        painter.drawEllipse(pixelOf(point), 5, 5);
    }
}

void CurvePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (path_.empty()) {
        painter.drawText(rect().adjusted(20, 0, -20, 0),
                         int{Qt::AlignCenter} | int{Qt::TextWordWrap},
                         tr("Choose a state, and add a curve to it. A state with no curve is "
                            "active to the degree that no other state is."));
        return;
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const Thought* thought = draft_.thought();
    for (std::size_t index = 0; const PropertyPath& one : memberships()) {
        if (sharesAxis(one)) {
            paintCurve(painter, one);
        }
        if (one == path_ && thought != nullptr && index < thought->inputs.size()) {
            const double input =
                std::clamp<double>(thought->inputs[index], axisRange_.min, axisRange_.max);
            painter.setPen(QPen(liveColour, 3));
            painter.drawLine(pixelOf({input, 0}), pixelOf({input, 1}));
        }
        ++index;
    }
}

void CurvePlot::store(const Points& points) {
    draft_.edit(
        tr("Change a curve"),
        [&](Record& mind) { setAt(mind, path_ / "curve", List(points.begin(), points.end())); },
        gesture_);
}

void CurvePlot::mousePressEvent(QMouseEvent* event) {
    Points points = path_.empty() ? Points() : pointsOf(path_);
    const auto hit = std::ranges::find_if(points, [&](const glm::dvec2& point) {
        return QLineF(pixelOf(point), event->position()).length() < 9;
    });
    gesture_ = draft_.bench().document.beginGesture();
    if (hit != points.end() && event->button() == Qt::LeftButton) {
        draggedPoint_ = hit - points.begin();
    } else if (hit != points.end() && points.size() > 1) {
        points.erase(hit);
        store(points);
    }
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event) {
    if (Points points = draggedPoint_ ? pointsOf(path_) : Points();
        draggedPoint_ && *draggedPoint_ < points.size()) {
        glm::dvec2& point = points[*draggedPoint_] = pointAt(event->position());
        point.x = *draggedPoint_ > 0 ? std::max(point.x, points[*draggedPoint_ - 1].x) : point.x;
        point.x = *draggedPoint_ + 1 < points.size()
                      ? std::min(point.x, points[*draggedPoint_ + 1].x)
                      : point.x;
        store(points);
    }
}

void CurvePlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    draggedPoint_.reset();
    setMembership(PropertyPath(path_));
}

void CurvePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!path_.empty() && event->button() == Qt::LeftButton) {
        Points points = pointsOf(path_);
        const glm::dvec2 added = pointAt(event->position());
        points.insert(std::ranges::upper_bound(points, added.x, {},
                                               [](const glm::dvec2& point) { return point.x; }),
                      added);
        gesture_ = 0;
        store(points);
    }
}

} // namespace populace
