#pragma once

#include "tools/workbench.h"

#include <QMenu>

namespace populace {

/// What the visitor wears, and in play its gestures and faces.
class AvatarMenu : public QMenu {
    Q_OBJECT
public:
    AvatarMenu(Workbench& bench, QWidget* parent);

    /// The id of a character or a model of the world, or empty.
    std::string worn() const;

private:
    void send(const Command& command);
    void fillWardrobe(QMenu& menu);
    void listOwnGestures();

    Workbench& bench_;
    std::optional<Handle> worn_;
    QMenu* own_;
    QList<QAction*> inPlay_;
};

} // namespace populace
