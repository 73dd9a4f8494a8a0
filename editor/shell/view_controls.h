#pragma once

#include "panels/viewport/editing_view.h"

#include <QToolBar>

class QBoxLayout;

namespace populace {

/// A toolbar on a rounded plate, to lie over a view.
class ViewBar : public QToolBar {
    Q_OBJECT

public:
    explicit ViewBar(const QString& title);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The controls that lie over a view: the tools at its left, the active tool's options at its top,
/// and the overlays at its right.
class ViewControls : public QObject {
public:
    /// The view owns it.
    ViewControls(EditingView& view, Workbench& bench, const QList<QAction*>& tools,
                 QMenu& overlays);

    /// For bars and banners under the tool's options, and for widgets under the overlays' button.
    QBoxLayout& middleColumn() const { return *middle_; }
    QBoxLayout& rightColumn() const { return *right_; }

private:
    QBoxLayout* middle_;
    QBoxLayout* right_;
};

} // namespace populace
