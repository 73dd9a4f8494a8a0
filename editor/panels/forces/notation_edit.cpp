#include "panels/forces/notation_edit.h"

#include "panels/forces/signs.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

#include <set>

namespace populace {
namespace {

QColor severityColour(const Diagnostic& fault) {
    return fault.severity == Severity::Error ? QColor(0xe0, 0x30, 0x30) : QColor(0xc7, 0x8a, 0x00);
}

} // namespace

NotationEdit::NotationEdit() {
    setObjectName("forceText");
    setAccessibleName(tr("Forces"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
}

void NotationEdit::annotate(const ForceAnalysis& analysis) {
    notes_.clear();
    for (const Diagnostic& fault : analysis.faults) {
        notes_.emplace(fault.mark.line,
                       Note{QString::fromStdString(fault.message), severityColour(fault)});
    }
    std::set<std::pair<int, QString>> noted;
    for (const FieldCurve& curve : analysis.curves) {
        for (const bool repels : {false, true}) {
            const auto hasSign = [&](Vec2 sample) { return repels ? sample.y > 0 : sample.y < 0; };
            if (analysis.definesCurve(curve) && std::ranges::any_of(curve.samples, hasSign)) {
                const bool alone =
                    std::ranges::count(analysis.curves, curve.line, &FieldCurve::line) == 1;
                const QString name = alone ? "" : QString::fromStdString(curve.field) + ' ';
                // A definition may use one field in several of its groups.
                if (const QString note = name + wordForSign(repels);
                    noted.emplace(curve.line, note).second) {
                    notes_.emplace(curve.line, Note{note, colourOfSign(repels)});
                }
            }
        }
    }
    underline(analysis.faults);
    viewport()->update();
}

void NotationEdit::underline(const Diagnostics& faults) {
    QList<QTextEdit::ExtraSelection> marks;
    for (const Diagnostic& fault : faults) {
        const QTextBlock line = document()->findBlockByNumber(fault.mark.line - 1);
        if (!line.isValid()) {
            continue;
        }
        QTextEdit::ExtraSelection& mark =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(line), {}});
        // What is missing at the end of a line is marked on the last character.
        mark.cursor.setPosition(line.position() +
                                std::max(std::min(fault.mark.column, line.length() - 1) - 1, 0));
        mark.cursor.movePosition(QTextCursor::EndOfWord, QTextCursor::KeepAnchor);
        if (!mark.cursor.hasSelection()) {
            mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        }
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(severityColour(fault));
    }
    setExtraSelections(marks);
}

QString NotationEdit::noteOn(int line) const {
    QStringList words;
    for (auto [note, end] = notes_.equal_range(line); note != end; ++note) {
        words << note->second.text;
    }
    return words.join(", ");
}

void NotationEdit::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(parentWidget()->font());
    const int space = painter.fontMetrics().horizontalAdvance("   ");
    int line = 0;
    QRect place;
    for (const auto& [number, note] : notes_) {
        if (std::exchange(line, number) != number) {
            QTextCursor end(document()->findBlockByNumber(number - 1));
            end.movePosition(QTextCursor::EndOfBlock);
            place = cursorRect(end).translated(space, 0);
        }
        place.moveLeft(place.right() + space);
        place.setWidth(painter.fontMetrics().horizontalAdvance(note.text) + 1);
        painter.setPen(note.colour);
        painter.drawText(place, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(note.text, Qt::ElideRight,
                                                          viewport()->width() - place.left()));
    }
}

void NotationEdit::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression lead(R"(^(\s*)((?:force|intent|group|then|define)\b)?)");
    if (event->key() == Qt::Key_Tab) {
        insertPlainText("  ");
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const auto match =
            lead.match(textCursor().block().text().left(textCursor().positionInBlock()));
        insertPlainText('\n' + match.captured(1) + (match.hasCaptured(2) ? "  " : ""));
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void NotationEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    Q_EMIT focusLost();
}

} // namespace populace
