#pragma once

#include "panels/minds/curve_plot.h"
#include "panels/minds/kind_editor.h"
#include "panels/minds/part_list.h"

namespace populace {

/// Fuzzy states with their degrees, and the chosen one's curves.
class FuzzyEditor : public KindEditor {
    Q_OBJECT
public:
    explicit FuzzyEditor(MindDraft& mind);

    void refresh() override;

private:
    PartList* states_;
    PartList* curves_;
    CurvePlot* plot_;
};

} // namespace populace
