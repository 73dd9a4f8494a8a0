#pragma once

#include "document/document.h"
#include "panels/placeholder_view.h"

#include <QListWidget>

namespace populace {

/// Lists the problems in the current world. A click selects the entity at fault.
class ProblemList : public WithPlaceholder<QListWidget> {
    Q_OBJECT
public:
    explicit ProblemList(Document& document, QWidget* parent = nullptr);

    /// The warnings from reading the file, which stay listed until another is opened.
    void setFileWarnings(const Diagnostics& warnings);

Q_SIGNALS:
    void countChanged(int count);

private:
    void refresh();

    Document& document_;
    Diagnostics fileWarnings_;
};

} // namespace populace
