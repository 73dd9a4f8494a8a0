#include "shell/view_controls.h"

#include "panels/icons.h"
#include "shell/tool_options.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace populace {

ViewBar::ViewBar(const QString& title) : QToolBar(title) {
    setIconSize({18, 18});
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    layout()->setContentsMargins(2, 2, 2, 2);
    layout()->setSpacing(1);
}

void ViewBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor plate = palette().window().color();
    plate.setAlpha(235);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(rect(), 6, 6);
}

ViewControls::ViewControls(EditingView& view, Workbench& bench, const QList<QAction*>& tools,
                           QMenu& overlays)
    : QObject(&view), middle_(new QVBoxLayout), right_(new QVBoxLayout) {
    auto* strip = new ViewBar(QToolBar::tr("Tools"));
    strip->setOrientation(Qt::Vertical);
    strip->addActions(tools);

    auto* options = new ViewBar(QToolBar::tr("Tool Options"));
    addToolOptions(*options, bench);
    middle_->addWidget(options, 0, Qt::AlignLeft);

    auto* shown = new ViewBar(QToolBar::tr("Overlays"));
    auto* button = new QToolButton;
    button->setObjectName("overlays");
    button->setText(shown->windowTitle());
    button->setIcon(iconNamed("overlays"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(&overlays);
    shown->addWidget(button);
    right_->addWidget(shown);

    auto* left = new QVBoxLayout;
    left->addWidget(strip);
    auto* columns = new QHBoxLayout(&view);
    columns->setContentsMargins(6, 6, 6, 6);
    for (QBoxLayout* column : std::initializer_list<QBoxLayout*>{left, middle_, right_}) {
        auto* topped = new QVBoxLayout;
        topped->addLayout(column);
        topped->addStretch();
        columns->addLayout(topped, column == middle_ ? 1 : 0);
    }
}

} // namespace populace
