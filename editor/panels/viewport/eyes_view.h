#pragma once

#include "tools/workbench.h"

#include <QWidget>

namespace populace {

/// What the selected inhabitant sees, out to the end of its sight. A click selects what is seen.
class AgentView : public QWidget {
    Q_OBJECT
public:
    explicit AgentView(Workbench& bench, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Workbench& bench_;
    SceneSync sceneSync_; ///< Its own, since a renderer is slow to change its size.
    Animator animator_;
};

} // namespace populace
