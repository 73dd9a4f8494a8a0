#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTextBrowser;

namespace populace {

class Plots;

/// Shows what the selected agent is doing, and why it does or does not react to another.
/// Each condition links to its property, and suggests the value that would reverse it.
class WhyPanel : public QWidget {
    Q_OBJECT
public:
    explicit WhyPanel(Workbench& bench, QWidget* parent = nullptr);

    /// The panel does no work while it is hidden.
    void setShown(bool shown);

Q_SIGNALS:
    /// The property at `path` should be shown. Its owner has already been selected.
    void propertyRequested(const populace::PropertyPath& path);

private:
    void refresh();
    QString pageOf(const PlaySession& session, const std::string& agent) const;
    void listTargets(const PlaySession& session);
    void followLink(const QUrl& link);

    Workbench& bench_;
    QLabel* doing_;
    QLabel* title_;
    QComboBox* about_;
    QTextBrowser* page_;
    Plots* plots_;
    std::vector<Condition> conditions_; ///< The conditions that the page's links refer to.
    QString html_;
    bool shown_ = false;
};

} // namespace populace
