#include "panels/minds/curve_plot.h"

#include "panels/minds/part_list.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace populace {

CurvePlot::CurvePlot(MindDraft& draft) : draft_(draft) {
    setObjectName("curve");
    setAccessibleName(tr("Membership curves"));
    setToolTip(tr("Drag a point. Double-click to add one, and right-click to take one out."));
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 120);
}

CurvePlot::Points CurvePlot::pointsOf(const Path& membership) const {
    Points points;
    for (const Value& point : draft_.listAt(membership / "curve")) {
        points.push_back(std::get<glm::dvec2>(point));
    }
    std::ranges::stable_sort(points, {}, [](const glm::dvec2& point) { return point.x; });
    return points;
}

std::vector<Path> CurvePlot::memberships() const {
    const Path states = MindDraft::pathTo("states");
    std::vector<Path> all;
    for (std::size_t state = 0; state < draft_.listAt(states).size(); ++state) {
        const Path list = states / state / "memberships";
        for (std::size_t i = 0; i < draft_.listAt(list).size(); ++i) {
            all.push_back(list / i);
        }
    }
    return all;
}

bool CurvePlot::sharesAxis(const Path& other) const {
    return !path_.empty() && draft_.textAt(other / "of") == draft_.textAt(path_ / "of");
}

void CurvePlot::show(const Path& membership) {
    held_ = std::exchange(path_, membership) == membership ? held_ : std::nullopt;
    if (!held_) { // The axis must not move under the pointer.
        span_ = {0, 1};
        for (const Path& one : memberships()) {
            for (const glm::dvec2& point : sharesAxis(one) ? pointsOf(one) : Points()) {
                span_ = {std::min(span_.min, 1.3 * point.x), std::max(span_.max, 1.3 * point.x)};
            }
        }
    }
    update();
}

QRectF CurvePlot::room() const {
    return QRectF(rect()).adjusted(44, 24, -12, -38);
}

double CurvePlot::gridStep() const {
    const double wanted = (span_.max - span_.min) / 8;
    const double ten = std::pow(10, std::floor(std::log10(wanted)));
    return ten * (wanted > 5 * ten ? 10 : wanted > 2 * ten ? 5 : 2);
}

QPointF CurvePlot::pixelOf(const glm::dvec2& point) const {
    return {room().left() + room().width() * (point.x - span_.min) / (span_.max - span_.min),
            room().bottom() - room().height() * point.y};
}

glm::dvec2 CurvePlot::pointAt(const QPointF& pixel) const {
    const double x =
        span_.min + (span_.max - span_.min) * (pixel.x() - room().left()) / room().width();
    const double y = std::clamp((room().bottom() - pixel.y()) / room().height(), 0.0, 1.0);
    const double fineness = 20 / gridStep();
    return {std::clamp(std::round(x * fineness) / fineness, Limits().min, Limits().max),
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
        rule({span_.min, degree}, {span_.max, degree}, {-22, 0}, tr("%1%").arg(100 * degree));
    }
    const double step = gridStep();
    for (auto i = static_cast<int>(std::ceil(span_.min / step)); i * step <= span_.max; ++i) {
        rule({i * step, 0}, {i * step, 1}, {0, 12}, locale().toString(i * step));
    }
    painter.drawText(rect().adjusted(0, 0, 0, -2), int{Qt::AlignHCenter} | int{Qt::AlignBottom},
                     QString::fromStdString(draft_.textAt(path_ / "of")));
}

void CurvePlot::paintCurve(QPainter& painter, const Path& membership) const {
    const Points points = pointsOf(membership);
    if (points.empty()) {
        return;
    }
    const bool own = membership == path_;
    const QColor colour = QColor::fromHsv(
        static_cast<int>(std::get<std::size_t>(membership[2]) * 155 + 55) % 360, 190, 200);
    QPolygonF line{pixelOf({span_.min, points.front().y})};
    std::ranges::transform(points, std::back_inserter(line),
                           [&](const glm::dvec2& point) { return pixelOf(point); });
    line << pixelOf({span_.max, points.back().y});
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), own ? 70 : 25));
    painter.drawPolygon(QPolygonF(line) << room().bottomRight() << room().bottomLeft());
    painter.setPen(QPen(colour, own ? 2.5 : 1.2));
    painter.drawPolyline(line);
    const QPointF peak =
        pixelOf(std::ranges::max(points, {}, [](const glm::dvec2& point) { return point.y; }));
    painter.drawText(peak + QPointF(4, -8),
                     QString::fromStdString(
                         draft_.textAt(Path(membership.begin(), membership.begin() + 3) / "name")));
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
                         tr("Choose a state, and add a curve to it. A state with no curve holds as "
                            "far as no other does."));
        return;
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const Thought* thought = draft_.thought();
    for (std::size_t index = 0; const Path& one : memberships()) {
        if (sharesAxis(one)) {
            paintCurve(painter, one);
        }
        if (one == path_ && thought != nullptr && index < thought->inputs.size()) {
            const double input = std::clamp<double>(thought->inputs[index], span_.min, span_.max);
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
        held_ = hit - points.begin();
    } else if (hit != points.end() && points.size() > 1) {
        points.erase(hit);
        store(points);
    }
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event) {
    if (Points points = held_ ? pointsOf(path_) : Points(); held_ && *held_ < points.size()) {
        glm::dvec2& point = points[*held_] = pointAt(event->position());
        point.x = *held_ > 0 ? std::max(point.x, points[*held_ - 1].x) : point.x;
        point.x = *held_ + 1 < points.size() ? std::min(point.x, points[*held_ + 1].x) : point.x;
        store(points);
    }
}

void CurvePlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    held_.reset();
    show(Path(path_));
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
