#include "panels/forces/highlighter.h"

#include "expr/parse.h"

#include <QRegularExpression>

namespace populace {

void NotationHighlighter::highlightBlock(const QString& line) {
    // Each is readable on a light and on a dark background.
    static const QColor statement(0xa8, 0x55, 0xc7);
    static const QColor variable(0x14, 0x94, 0x94);
    static const QColor function(0x4a, 0x86, 0xe0);
    static const QColor number(0xc7, 0x7a, 0x14);
    static const QColor comment(0x85, 0x8c, 0x85);
    static const QRegularExpression token(R"((//.*)|([A-Za-z_]\w*)|(\d*\.?\d+(?:[eE][+-]?\d+)?))");

    bool first = true;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        const std::string word = match.captured(2).toStdString();
        QTextCharFormat format;
        if (word.empty()) {
            format.setForeground(match.hasCaptured(1) ? comment : number);
            format.setFontItalic(match.hasCaptured(1));
        } else if ((first || word == "at") && std::ranges::count(notation_.statements, word) > 0) {
            format.setForeground(statement);
            format.setFontWeight(QFont::Bold);
        } else if (std::ranges::count(notation_.variables, word) > 0) {
            format.setForeground(variable);
        } else if (expr::isReserved(word)) {
            format.setForeground(function);
        }
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  format);
        first = false;
    }
}

} // namespace populace
