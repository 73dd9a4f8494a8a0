#pragma once

#include "panels/forces/force_analysis.h"

#include <QPlainTextEdit>

namespace populace {

/// The text editor for force fields. It underlines errors, and says beside each line what is wrong
/// with it, or whether its fields attract or repel.
class NotationEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    NotationEdit();

    void annotate(const ForceAnalysis& analysis);
    /// The note beside a line, counted from 1.
    QString noteOn(int line) const;

Q_SIGNALS:
    void focusLost();

private:
    struct Note {
        QString text;
        QColor colour;
    };

    void underline(const Diagnostics& faults);
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    std::multimap<int, Note> notes_;
};

} // namespace populace
