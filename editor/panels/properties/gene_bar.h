#pragma once

#include "panels/properties/portrait.h"

class QMenu;

namespace populace {

/// A portrait with Randomise, Mutate and Cross. It hides while the selection has no genes.
class GeneBar : public QWidget {
    Q_OBJECT

public:
    GeneBar(Document& document, SceneSync& sceneSync, QWidget* parent = nullptr);

private:
    void followSelection();
    void fillCrossMenu(QMenu& menu);
    Genes genesOf(const Selection& selection) const;
    std::string selectionName() const;
    /// Gives each selected entity new genes, as one undo step.
    void setGenes(const std::string& step,
                  const std::function<Genes(const Selection&, Random)>& genesFor);

    Document& document_;
    /// The inhabitants that were selected last, the latest first.
    std::vector<std::string> recentlySelected_;
};

} // namespace populace
