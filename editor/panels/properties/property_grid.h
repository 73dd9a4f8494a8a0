#pragma once

#include "panels/properties/sheet_lines.h"
#include "panels/properties/sheet_rows.h"

#include <QScrollArea>

#include <set>

namespace populace {

class FeelingTable;

/// Rows that edit the selection. Every one comes from a property descriptor: no key is named here.
class PropertyGrid : public QScrollArea {
    Q_OBJECT
public:
    /// Chooses which of the selection's lines to show.
    using LineFilter = std::function<std::vector<SheetLine>(std::span<const SheetLine>)>;

    PropertyGrid(Document& document, LineFilter lineFilter, QWidget* parent = nullptr);

    /// While it is hidden, it does no work.
    void refresh();
    /// Has it edit one thing from now on, whatever is selected.
    void pinTo(const Selection& selection);

    /// Unfolds and scrolls to the row of a value, and gives it the keys.
    void reveal(const PropertyPath& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Field {
        SheetLine line;
        SheetRow row;
    };

    void rebuild();
    void addHeading(QGridLayout& grid, const SheetLine& line);
    void addAppendButton(QGridLayout& grid, const SheetLine& line);
    void addField(QGridLayout& grid, const SheetLine& line);
    ValueEditor editorFor(const SheetLine& line);
    ValueEditor pluginEditor(const SheetLine& line);
    void showField(const Field& field, std::span<const EditTarget> editTargets) const;
    void commit(const SheetLine& line, const ValueEdit& valueEdit);

    Document& document_;
    LineFilter lineFilter_;
    std::optional<Selection> pinned_;
    SheetEditor sheetEditor_;
    std::vector<SheetLine> lines_;
    std::vector<Field> fields_;
    FeelingTable* feelings_ = nullptr;
    std::set<std::string> folded_;
    std::map<const Property*, Property>
        pluginChoices_; ///< A choice made of each extension's kinds.
};

} // namespace populace
