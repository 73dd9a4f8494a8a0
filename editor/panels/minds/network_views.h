#pragma once

#include "panels/minds/mind_draft.h"

#include <QWidget>

namespace populace {

/// The loss after each epoch, on a logarithmic scale.
class LossPlot : public QWidget {
    Q_OBJECT
public:
    LossPlot();

    const std::vector<Epoch>& epochs() const { return epochs_; }
    void add(const Epoch& epoch);
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Epoch> epochs_;
};

/// Draws a neural network: its inputs, layers and weights.
class NetworkDiagram : public QWidget {
    Q_OBJECT
public:
    explicit NetworkDiagram(const MindDraft& draft);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const MindDraft& draft_;
};

} // namespace populace
