#pragma once

#include "panels/minds/mind_draft.h"
#include "panels/properties/property_grid.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace populace {

/// A property form for the chosen part of a mind, or for the mind itself.
class PartForm : public QWidget {
    Q_OBJECT
public:
    explicit PartForm(MindDraft& draft);

    void refresh();

private:
    std::vector<SheetLine> linesOfChosen(std::span<const SheetLine> whole);
    /// Turns a property that names a state or a variable into a choice among the existing ones.
    const Property* withChoices(const Property& row);
    /// The key of the chosen part's condition, or an empty string if it takes none.
    std::string conditionKey() const;
    void addCondition(const std::string& condition);

    MindDraft& draft_;
    QLabel* title_;
    QLineEdit* name_;
    QToolButton* conditions_;
    PropertyGrid* grid_;
    PropertyPath named_; ///< The part that the name field shows.
    std::map<const Property*, Property> choices_;
};

} // namespace populace
