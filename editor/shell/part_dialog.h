#pragma once

#include "operations/part_marking.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace populace {

/// Lists the parts of the selected model prop, and marks those that are chosen. It stays open
/// beside the views, where a click on the model chooses the part under the pointer.
class PartDialog : public QDialog {
    Q_OBJECT
public:
    /// It watches the clicks in every view that the window has.
    PartDialog(Document& document, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refill();
    void filter();
    std::vector<std::string> chosenNames() const;

    Document& document_;
    QLineEdit* filter_;
    QTreeWidget* parts_;
    std::optional<Handle> whole_;
    /// The last click on a model: its prop, and the point.
    std::optional<std::pair<Handle, Vec3>> clicked_;
};

} // namespace populace
