#pragma once

#include "tools/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTextBrowser;

namespace populace {

class Plots;

/// Why the selected agent does or does not react to another, at the present tick of a play. Each
/// condition links to its property, and offers the value that would turn it round.
class WhyPanel : public QWidget {
    Q_OBJECT
public:
    explicit WhyPanel(Workbench& bench, QWidget* parent = nullptr);

    /// While it is not, it does no work.
    void setShown(bool shown);

Q_SIGNALS:
    /// Its owner has been selected.
    void propertyRequested(const populace::PropertyPath& path);

private:
    void refresh();
    QString pageOf(const PlaySession& session, const std::string& agent) const;
    void listTargets(const PlaySession& session);
    void followLink(const QUrl& link);

    Workbench& bench_;
    QLabel* title_;
    QComboBox* about_;
    QTextBrowser* page_;
    Plots* plots_;
    std::vector<Condition> conditions_; ///< Those that the page's links are of.
    QString html_;
    bool shown_ = false;
};

} // namespace populace
