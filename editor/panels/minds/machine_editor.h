#pragma once

#include "panels/minds/kind_editor.h"
#include "panels/species/graph_canvas.h"

class QPushButton;

namespace populace {

/// The state machine editor: states are nodes, and transitions are arrows drawn between them.
class MachineEditor : public KindEditor {
    Q_OBJECT
public:
    explicit MachineEditor(MindDraft& mind);

    void refresh() override;

private:
    std::vector<GraphNode> nodes() const;
    std::vector<GraphEdge> edges() const;
    PropertyPath stateNamed(const QString& name) const;
    /// Adds a state at the nearest free position.
    void addState(QPointF place, const QString& parent);
    void addTransition(const QString& from, const QString& to);
    /// Chooses the next transition between the two states, or adds the first.
    void chooseOrAddTransition(const QString& from, const QString& to);
    void moveState(const QString& name, const QPointF& place);
    void showContextMenu(const QString& name, const QPoint& where);

    GraphCanvas* canvas_;
    QPushButton* delete_;
    std::optional<Handle> shown_;
};

} // namespace populace
