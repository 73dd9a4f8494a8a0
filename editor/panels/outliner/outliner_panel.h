#pragma once

#include "panels/outliner/outliner.h"

namespace populace {

/// The outliner, under its search field and its filter.
class OutlinerPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinerPanel(Document& document, QWidget* parent = nullptr);

    Outliner& tree() const { return *tree_; }

private:
    Outliner* tree_;
};

} // namespace populace
