#pragma once

#include "tools/cutting_room.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace populace {

/// A figure in a T, with each bone coloured by how far its joint is trusted. A click chooses one.
class BodyDiagram : public QWidget {
    Q_OBJECT
public:
    explicit BodyDiagram(ClipEditSession& clipSession, QWidget* parent = nullptr);

    QPoint pixelOf(Bone bone) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    ClipEditSession& clipSession_;
};

/// The diagram, over the joint that the chosen bone follows and how it is turned at rest.
class BoneEditor : public QWidget {
    Q_OBJECT
public:
    explicit BoneEditor(ClipEditSession& clipSession, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    ClipEditSession& clipSession_;
    QComboBox* bone_;
    QComboBox* joint_;
    std::array<QDoubleSpinBox*, 3> turn_{};
};

} // namespace populace
