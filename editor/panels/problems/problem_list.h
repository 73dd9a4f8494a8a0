#pragma once

#include "document/document.h"

#include <QListWidget>
#include <QThreadPool>
#include <QTimer>

namespace populace {

/// What is amiss in the world as it stands. A click selects the culprit.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(Document& document, QWidget* parent = nullptr);

    /// The warnings from reading the file, which stay listed until another is opened.
    void setFileWarnings(const Diagnostics& warnings);

Q_SIGNALS:
    void countChanged(int count);

private:
    void refresh();
    void review();

    Document& document_;
    Diagnostics fileWarnings_;
    /// Finding these can take seconds, so it is done on another thread once the edits pause.
    Diagnostics designFaults_;
    unsigned edition_ = 0;
    QTimer lull_;
    QThreadPool reviewer_;
};

} // namespace populace
