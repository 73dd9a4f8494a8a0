#pragma once

#include "workbench/clip_edit_session.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace populace {

/// A figure in a T-pose, with each bone coloured by the confidence of its mapping. A click chooses
/// a bone.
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

/// The bone mapping editor: the diagram, the source joint that the chosen bone follows, and its
/// rest rotation.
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
