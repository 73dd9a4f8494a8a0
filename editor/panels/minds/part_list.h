#pragma once

#include "panels/minds/mind_draft.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QListWidget;
class QToolButton;

namespace populace {

/// What is live in play is shown in this colour.
inline const QColor liveColour(0x2e, 0x9e, 0x5b);

/// One of a mind's lists, whose items can be chosen, reordered and deleted.
class PartList : public QWidget {
    Q_OBJECT
public:
    struct Line {
        QString text;
        bool live = false;
    };

    /// `name` is the list widget's object name, and the prefix of its buttons' names.
    PartList(MindDraft& draft, const QString& name, const QString& title);

    /// An empty path disables the list.
    void setLines(const PropertyPath& list, const std::vector<Line>& lines);
    void setTitle(const QString& title);
    const PropertyPath& path() const { return path_; }

    /// Adds a button before those that every list has.
    QToolButton* addButton(const QString& name, const QString& text, const QString& tip);
    /// Adds a button that appends `fresh` under a new name.
    void addAppendButton(const std::string& stem, const QString& doing, const Record& fresh = {});

private:
    void moveChosen(int by);

    MindDraft& draft_;
    QLabel* title_;
    QListWidget* list_;
    QHBoxLayout* buttons_;
    std::array<QToolButton*, 3> standardButtons_{}; ///< Up, down and delete.
    PropertyPath path_;
};

} // namespace populace
