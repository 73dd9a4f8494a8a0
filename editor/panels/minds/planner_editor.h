#pragma once

#include "panels/minds/kind_editor.h"
#include "panels/minds/part_list.h"

class QMenu;

namespace populace {

/// Facts, actions and goals. In play the true facts light up, and the plan numbers its actions.
class PlannerEditor : public KindEditor {
    Q_OBJECT
public:
    explicit PlannerEditor(MindDraft& mind);

    void refresh() override;

private:
    /// Adds a button whose menu checks and unchecks facts in one key of the list's chosen item.
    void addFactMenuButton(PartList* list, const std::string& key, const QString& label);
    void fillFactMenu(QMenu& menu, const PropertyPath& path);

    PartList* facts_;
    PartList* actions_;
    PartList* goals_;
    std::vector<std::pair<PartList*, QToolButton*>> factButtons_;
};

} // namespace populace
