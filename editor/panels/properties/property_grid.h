#pragma once

#include "panels/properties/sheet_lines.h"
#include "panels/properties/sheet_notes.h"
#include "panels/properties/sheet_rows.h"

#include <QScrollArea>

#include <set>

namespace populace {

class FeelingTable;

/// Rows that edit the selection. Every one comes from a property descriptor: no key is named here.
class PropertyGrid : public QScrollArea {
    Q_OBJECT
public:
    /// Filters the selection's lines to those that should be shown.
    using LineFilter = std::function<std::vector<SheetLine>(std::span<const SheetLine>)>;

    PropertyGrid(Document& document, LineFilter lineFilter, QWidget* parent = nullptr);

    /// While it is hidden, it does no work.
    void refresh();
    /// Makes it edit one entity from now on, whatever is selected.
    void pinTo(const Selection& selection);

    /// Unfolds and scrolls to the row of a value, and gives it keyboard focus.
    void reveal(const PropertyPath& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Field {
        SheetLine line;
        SheetRow row;
        QLabel* drawn = nullptr; ///< For a number.
    };

    void rebuild();
    void toggle(std::set<std::string>& sections, const std::string& key);
    void addHeading(QGridLayout& grid, const SheetLine& line);
    void addAppendButton(QGridLayout& grid, const SheetLine& line);
    /// For a world that has no model to wear yet.
    void offerStockAccessories(QPoint place);
    void addField(QGridLayout& grid, const SheetLine& line);
    ValueEditor editorFor(const SheetLine& line);
    ValueEditor pluginEditor(const SheetLine& line);
    void showField(const Field& field, std::span<const EditTarget> editTargets,
                   qsizetype mostIds) const;
    void commit(const SheetLine& line, const ValueEdit& valueEdit);

    Document& document_;
    LineFilter lineFilter_;
    std::optional<Selection> pinned_;
    SheetEditor sheetEditor_;
    std::vector<SheetLine> lines_;
    std::vector<Field> fields_;
    std::vector<std::pair<PropertyPath, QToolButton*>> listReverts_;
    FeelingTable* feelings_ = nullptr;
    std::set<std::string> folded_;
    std::set<std::string> detailed_; ///< The sections that show their details.
    SheetNotes notes_;
    std::map<const Property*, Property>
        pluginChoices_; ///< For each extension, a choice among its kinds.
};

} // namespace populace
