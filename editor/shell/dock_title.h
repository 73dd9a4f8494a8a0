#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace populace {

/// A dock's title bar, which looks like a tab. While the dock has a real tab, it takes no room.
class DockTitle : public QWidget {
    Q_OBJECT

public:
    DockTitle(QDockWidget& dock, const QMainWindow& window);

    /// Call it when any dock has moved, opened or closed.
    void followLayout();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRect closeButton() const;

    QDockWidget& dock_;
    const QMainWindow& window_;
    bool hasTab_ = false;
};

} // namespace populace
