#pragma once

#include <QAction>
#include <QMenu>

namespace populace {

/// `name` is what tests find it by.
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const auto& slot) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, menu, slot);
    return action;
}

inline QAction* addSwitch(QMenu* menu, const char* name, const QString& text,
                          const QKeySequence& keys, const std::function<void(bool)>& slot) {
    QAction* action = addCommand(menu, name, text, keys, slot);
    action->setCheckable(true);
    return action;
}

} // namespace populace
