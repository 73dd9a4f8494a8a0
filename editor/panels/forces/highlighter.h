#pragma once

#include "sdk/fields.h"

#include <QSyntaxHighlighter>

namespace populace {

/// Colours statements, variables, numbers and comments.
class NotationHighlighter : public QSyntaxHighlighter {
public:
    NotationHighlighter(const FieldNotation& notation, QTextDocument* text)
        : QSyntaxHighlighter(text), notation_(notation) {}

private:
    void highlightBlock(const QString& line) override;

    const FieldNotation& notation_;
};

} // namespace populace
