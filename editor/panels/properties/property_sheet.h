#pragma once

#include "document/document.h"

#include "schema/property_path.h"

#include <QWidget>

class QLabel;

namespace populace {

/// The property inspector: the selection's name and properties, a search field, and the reason why
/// an edit was rejected.
class PropertySheet : public QWidget {
    Q_OBJECT
public:
    /// `header` goes between the title and the lines.
    PropertySheet(Document& document, QWidget* header, QWidget* parent = nullptr);

    /// Scrolls to the row of a value, and gives it keyboard focus.
    void reveal(const PropertyPath& path);

private:
    void updateTitle();

    Document& document_;
    QLabel* title_;
    QLabel* errorLabel_;
};

} // namespace populace
