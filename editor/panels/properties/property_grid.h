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
    using Sieve = std::function<std::vector<SheetLine>(std::span<const SheetLine>)>;

    PropertyGrid(Document& document, Sieve sieve, QWidget* parent = nullptr);

    /// While it is hidden, it does no work.
    void refresh();
    /// Has it edit one thing from now on, whatever is selected.
    void aimAt(const Selection& selection);

    /// Unfolds and scrolls to the row of a value, and gives it the keys.
    void reveal(const Path& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Field {
        SheetLine line;
        SheetRow row;
    };

    void rebuild();
    void addHeading(QGridLayout& grid, const SheetLine& line);
    void addAdder(QGridLayout& grid, const SheetLine& line);
    void addField(QGridLayout& grid, const SheetLine& line);
    Editor editorFor(const SheetLine& line);
    Editor pluginEditor(const SheetLine& line);
    void showField(const Field& field, std::span<const Subject> subjects) const;
    void commit(const SheetLine& line, const Amendment& amend);

    Document& document_;
    Sieve sieve_;
    std::optional<Selection> aim_;
    Amender amender_;
    std::vector<SheetLine> lines_;
    std::vector<Field> fields_;
    FeelingTable* feelings_ = nullptr;
    std::set<std::string> folded_;
    std::map<const Property*, Property>
        pluginChoices_; ///< A choice made of each extension's kinds.
};

} // namespace populace
