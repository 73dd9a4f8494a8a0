#pragma once

#include "panels/properties/editors.h"
#include "panels/properties/sheet_lines.h"

#include <QWidget>

#include <set>

class QGridLayout;
class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;

namespace populace {

/// Edits the selection. Every line comes from a property descriptor: no key is named here.
class PropertySheet : public QWidget {
    Q_OBJECT

public:
    /// `header` goes between the title and the lines.
    PropertySheet(Document& document, QWidget* header, QWidget* parent = nullptr);

private:
    struct Field {
        SheetLine line;
        QLabel* label = nullptr;
        Editor editor;
        QToolButton* revert = nullptr;
    };

    void refresh();
    void rebuild();
    void addHeading(QGridLayout& grid, const SheetLine& line);
    void addField(QGridLayout& grid, const SheetLine& line);
    Editor editorFor(const SheetLine& line);
    QLayout* besideSlider(const Editor& editor);
    void showField(const Field& field, const Subject& subject) const;
    void commit(const Path& path, const std::optional<Value>& value);

    Document& document_;
    QLabel* title_;
    QLabel* fault_;
    QLineEdit* search_;
    QScrollArea* scroller_;
    Selection shown_;
    History::Gesture sliding_ = 0; ///< While a slider is held.
    std::vector<SheetLine> lines_;
    std::vector<Field> fields_;
    std::set<std::string> folded_;
    std::map<const Property*, Property>
        pluginChoices_; ///< A choice made of each extension's kinds.
};

} // namespace populace
