#pragma once

#include "panels/icons.h"

#include <QLineEdit>

namespace populace {

/// A field to type a search into, with a button that clears it.
inline QLineEdit* newSearchField(const char* name, const QString& label) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPlaceholderText(label);
    field->setClearButtonEnabled(true);
    field->addAction(iconNamed("search"), QLineEdit::LeadingPosition)->setText(label);
    for (QWidget* button : field->findChildren<QWidget*>()) {
        button->setAccessibleName(label);
    }
    return field;
}

} // namespace populace
