#pragma once

#include "panels/icons.h"

#include <QAction>
#include <QMenu>

namespace populace {

/// `name` is the action's object name, by which tests find it, and the name of its icon.
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const auto& slot) {
    QAction* action = menu->addAction(iconNamed(name), text);
    action->setObjectName(name);
    action->setShortcut(keys);
    if (!keys.isEmpty() && !text.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, menu, slot);
    return action;
}

inline QAction* addToggle(QMenu* menu, const char* name, const QString& text,
                          const QKeySequence& keys, const std::function<void(bool)>& slot) {
    QAction* action = addCommand(menu, name, text, keys, slot);
    action->setCheckable(true);
    return action;
}

} // namespace populace
