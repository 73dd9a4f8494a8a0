#pragma once

#include "workbench/workbench.h"

#include <QMenu>

namespace populace {

/// Chooses the visitor's body, and in play its gestures and expressions.
class AvatarMenu : public QMenu {
    Q_OBJECT
public:
    AvatarMenu(Workbench& bench, QWidget* parent);

    /// The id of a character or a model of the world, or empty.
    std::string avatarAsset() const;

private:
    void send(const Command& command);
    void fillBodyMenu(QMenu& menu);
    void listOwnGestures();

    Workbench& bench_;
    std::optional<Handle> avatarAsset_;
    QMenu* own_;
    QList<QAction*> inPlay_;
};

} // namespace populace
