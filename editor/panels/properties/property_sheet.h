#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;

namespace populace {

/// The selection's name and all its properties, with a search, and the reason for any refusal.
class PropertySheet : public QWidget {
    Q_OBJECT
public:
    /// `header` goes between the title and the lines.
    PropertySheet(Document& document, QWidget* header, QWidget* parent = nullptr);

private:
    void follow();

    Document& document_;
    QLabel* title_;
    QLabel* fault_;
};

} // namespace populace
