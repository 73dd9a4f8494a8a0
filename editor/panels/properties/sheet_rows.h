#pragma once

#include "document/document.h"
#include "panels/properties/value_editors.h"

class QGridLayout;
class QLabel;
class QToolButton;

// What the rows of every sheet have in common.
namespace populace {

/// Applies the edits from a sheet's widgets to all the entities that the sheet shows.
class SheetEditor {
public:
    explicit SheetEditor(Document& document) : document_(document) {}

    Document& document() const { return document_; }

    /// The targets are stored, since a field that loses focus to a new selection must still edit
    /// the old one.
    void setTargets(const Selections& selections) {
        selections_ = selections;
        sliderGesture_ = 0;
    }
    const Selections& selections() const { return selections_; }

    /// `what` is the label that names the undo step, such as "Top speed".
    void change(const std::string& what, const std::function<void(EditTarget&)>& change);
    /// Makes all changes during one drag of the slider a single undo step.
    void trackSlider(RangeSlider* slider);

private:
    Document& document_;
    Selections selections_;
    History::MergeId sliderGesture_ = 0;
};

/// A label, an editor, and a button that reverts the value.
struct SheetRow {
    QLabel* label = nullptr;
    ValueEditor editor;
    QToolButton* revert = nullptr;

    /// Appends the row to a grid of three columns. `name` is its editor's object name.
    SheetRow(QGridLayout& grid, SheetEditor& sheetEditor, const Property& property,
             const QString& name, const QString& title, ValueEditor made);

    /// Makes the label bold if the value is set here, and italic if it is inherited from a species.
    void showOrigin(bool own, bool inherited) const;
};

/// `name` and `title` are those of the value that it reverts.
QToolButton* newRevertButton(const QString& name, const QString& title);

QString toolTipFor(const Property& property);

/// Removes a page of rows safely, even from within one of its own signals.
void discardPage(QWidget* page);

} // namespace populace
