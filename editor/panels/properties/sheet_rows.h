#pragma once

#include "document/document.h"
#include "panels/properties/editors.h"

class QGridLayout;
class QLabel;
class QToolButton;

// What the rows of every sheet have in common.
namespace populace {

/// Makes the edits of a sheet's widgets, to all that it shows.
class SheetEditor {
public:
    explicit SheetEditor(Document& document) : document_(document) {}

    Document& document() const { return document_; }

    /// A field that loses the focus to a new selection still means the old one.
    void setTargets(const Selections& selections) {
        selections_ = selections;
        sliderGesture_ = 0;
    }
    const Selections& selections() const { return selections_; }

    /// `what` is the label that names the step of undo: "Top speed".
    void change(const std::string& what, const std::function<void(EditTarget&)>& change);
    /// All changes while it is held are one step.
    void trackSlider(RangeSlider* slider);

private:
    Document& document_;
    Selections selections_;
    History::MergeId sliderGesture_ = 0;
};

/// A label, an editor, and a button that takes the value back.
struct SheetRow {
    QLabel* label = nullptr;
    ValueEditor editor;
    QToolButton* revert = nullptr;

    /// Adds it as the last row of three columns. `name` is its editor's object name.
    SheetRow(QGridLayout& grid, SheetEditor& sheetEditor, const Property& property,
             const QString& name, const QString& title, ValueEditor made);

    /// Bold if it is set here, and slanted if it comes from a species.
    void showOrigin(bool own, bool inherited) const;
};

QString toolTipFor(const Property& property);

/// Takes a page of rows away, though it may be in the middle of one of its own signals.
void discardPage(QWidget* page);

} // namespace populace
