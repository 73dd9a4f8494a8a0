#pragma once

#include "panels/minds/mind_draft.h"
#include "panels/properties/property_grid.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace populace {

/// The values of the chosen part of a mind, or of the mind itself, from their descriptors.
class PartForm : public QWidget {
    Q_OBJECT
public:
    explicit PartForm(MindDraft& draft);

    void refresh();

private:
    std::vector<SheetLine> linesOfChosen(std::span<const SheetLine> whole);
    /// A row that names a state or a variable, as a choice among those that there are.
    const Property* withChoices(const Property& row);
    /// The chosen part's key that takes a condition, or an empty one.
    std::string conditionKey() const;
    void addCondition(const std::string& condition);

    MindDraft& draft_;
    QLabel* title_;
    QLineEdit* name_;
    QToolButton* conditions_;
    PropertyGrid* grid_;
    PropertyPath named_; ///< What the name field shows.
    std::map<const Property*, Property> choices_;
};

} // namespace populace
