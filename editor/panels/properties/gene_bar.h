#pragma once

#include "panels/properties/portrait.h"

class QMenu;

namespace populace {

/// A portrait with Randomise, Mutate and Cross. It hides while the selection has no genes.
class GeneBar : public QWidget {
    Q_OBJECT

public:
    GeneBar(Document& document, std::function<Theatre&()> theatre, QWidget* parent = nullptr);

private:
    void follow();
    void offerMates(QMenu& menu);
    Genes ownGenes() const;
    void give(const Genes& genes);

    Document& document_;
    /// The inhabitants that were selected last, the latest first.
    std::vector<std::string> lately_;
};

} // namespace populace
