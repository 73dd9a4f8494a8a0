#include "shell/dock_title.h"

#include "panels/icons.h"

#include <QMouseEvent>
#include <QStyleOption>
#include <QStylePainter>
#include <algorithm>

namespace populace {

DockTitle::DockTitle(QDockWidget& dock, const QMainWindow& window)
    : QWidget(&dock), dock_(dock), window_(window) {
    connect(&dock, &QWidget::windowTitleChanged, this, qOverload<>(&QWidget::update));
}

void DockTitle::followLayout() {
    const bool hasTab =
        !dock_.isFloating() &&
        !std::ranges::all_of(window_.tabifiedDockWidgets(&dock_), &QWidget::isHidden);
    if (std::exchange(hasTab_, hasTab) != hasTab) {
        updateGeometry();
    }
}

QSize DockTitle::sizeHint() const {
    return hasTab_
               ? QSize(0, 0)
               : QSize(fontMetrics().horizontalAdvance(dock_.windowTitle()) +
                           style()->pixelMetric(QStyle::PM_TabBarTabHSpace),
                       fontMetrics().height() + style()->pixelMetric(QStyle::PM_TabBarTabVSpace));
}

QRect DockTitle::closeButton() const {
    return {width() - height(), 0, height(), height()};
}

void DockTitle::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    painter.fillRect(rect(), palette().shadow());
    QStyleOptionTab tab;
    tab.initFrom(this);
    tab.state |= QStyle::State_Selected;
    tab.rect.setWidth(sizeHint().width());
    tab.text = dock_.windowTitle();
    painter.drawControl(QStyle::CE_TabBarTab, tab);
    iconNamed("close").paint(&painter, closeButton().adjusted(7, 7, -7, -7), Qt::AlignCenter,
                             QIcon::Disabled);
}

/// The dock takes any other press, to be dragged.
void DockTitle::mousePressEvent(QMouseEvent* event) {
    event->setAccepted(closeButton().contains(event->pos()) && dock_.close());
}

} // namespace populace
