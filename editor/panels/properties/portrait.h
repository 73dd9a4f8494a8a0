#pragma once

#include "workbench/scene_sync.h"

#include <QWidget>

namespace populace {

/// The selected inhabitant's face and figure, which a drag turns round.
class Portrait : public QWidget {
    Q_OBJECT

public:
    Portrait(const Document& document, SceneSync& sceneSync, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void redraw();

    const Document& document_;
    SceneSync& sceneSync_;
    QImage image_;
    float heading_ = radians(-14);
    double grabbedAt_ = 0;
};

} // namespace populace
