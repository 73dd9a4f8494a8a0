#pragma once

#include "panels/properties/portrait.h"

class QMenu;
class QPushButton;

namespace populace {

/// A portrait with Character, Randomise, Mutate and Cross. It hides while the selection has no
/// genes.
class GeneBar : public QWidget {
    Q_OBJECT

public:
    GeneBar(Document& document, SceneSync& sceneSync, QWidget* parent = nullptr);

private:
    void followSelection();
    void updateButtons();
    void fillCharacterMenu(QMenu& menu);
    void fillCrossMenu(QMenu& menu);
    Genes genesOf(const Selection& selection) const;
    std::string selectionName() const;
    /// Makes a random change to each selected entity, as one undo step.
    void changeEach(const std::string& step,
                    const std::function<void(EditTarget&, Random)>& change);

    Document& document_;
    QPushButton* character_ = nullptr;
    QPushButton* mutate_ = nullptr;
    QPushButton* cross_ = nullptr;
    /// The inhabitants that were selected last, the latest first.
    std::vector<std::string> recentlySelected_;
};

} // namespace populace
