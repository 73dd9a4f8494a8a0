#include "shell/manual_topics.h"

#include <QApplication>
#include <QDockWidget>

#include <map>

namespace populace {

QString pageForFocus() {
    static const std::map<QString, QString> pages{{"properties", "editor.md#properties"},
                                                  {"species", "editor.md#the-species-graph"},
                                                  {"library", "editor.md#the-library"},
                                                  {"outliner", "editor.md#the-outliner"},
                                                  {"studio", "studio.md"},
                                                  {"minds", "minds.md"},
                                                  {"forces", "forces.md"},
                                                  {"fish", "fish.md"},
                                                  {"timeline", "testing.md#takes"},
                                                  {"why", "testing.md#why"},
                                                  {"publishing", "server.md"},
                                                  {"tests", "testing.md#scenario-tests"},
                                                  {"welcome", "tutorial.md"}};
    for (const QWidget* widget = QApplication::focusWidget(); widget != nullptr;
         widget = widget->parentWidget()) {
        if (const auto* dock = qobject_cast<const QDockWidget*>(widget);
            dock != nullptr && pages.contains(dock->widget()->objectName())) {
            return pages.at(dock->widget()->objectName());
        }
    }
    return "editor.md";
}

} // namespace populace
