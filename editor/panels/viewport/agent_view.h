#pragma once

#include "workbench/workbench.h"

#include <QWidget>

namespace populace {

/// The Inhabitant View: what the selected inhabitant sees, out to its vision distance. A click
/// selects what is seen. With a camera selected, it looks through that.
class AgentView : public QWidget {
    Q_OBJECT
public:
    explicit AgentView(Workbench& bench, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Workbench& bench_;
    SceneSync sceneSync_; ///< Not shared, since a renderer is slow to resize.
    Animator animator_;
};

} // namespace populace
