#pragma once

#include "operations/relations.h"
#include "panels/species/graph_canvas.h"
#include "workbench/workbench.h"

class QCheckBox;
class QLabel;
class QMenu;

namespace populace {

/// The species and avatars as nodes, and their feelings as arrows that can be drawn and changed.
class SpeciesGraph : public QWidget {
    Q_OBJECT
public:
    explicit SpeciesGraph(Workbench& bench, QWidget* parent = nullptr);

    /// The panel does no work while it is hidden.
    void setShown(bool shown);

private:
    QLayout* makeButtons();
    void makeCard();
    void refresh();
    std::vector<std::string> mainNodes() const;
    NodePositions mainPlaces() const;
    GraphNode nodeOf(const std::string& id, Vec2 place);
    QImage portraitOf(const std::string& id);
    void arrange();
    void openCard(const QString& id);
    QMenu& newMenu();

    Workbench& bench_;
    GraphCanvas* canvas_;
    QFrame* card_;
    QCheckBox* individualsBox_;
    QLabel* hint_;
    bool shown_ = false;
    std::map<std::string, std::size_t> counts_;

    /// A portrait, with the traits that it was rendered from.
    struct CachedPortrait {
        Record traits;
        QImage picture;
    };
    std::map<std::string, CachedPortrait> portraits_;
};

} // namespace populace
