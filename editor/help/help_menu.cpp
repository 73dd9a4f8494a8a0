#include "help/help_menu.h"

#include "help/language_choice.h"
#include "help/manual.h"

#include <QMenu>

namespace populace {

QMenu* helpMenu(QWidget* window, std::function<QString()> currentPage) {
    auto* menu = new QMenu(QMenu::tr("&Help"), window);
    menu->addAction(QMenu::tr("&Manual"), Qt::Key_F1, menu,
                    [window, page = std::move(currentPage)] { Manual::open(window, page()); })
        ->setObjectName("openManual");
    menu->addAction(QMenu::tr("&Tutorial"), menu, [window] { Manual::open(window, "tutorial.md"); })
        ->setObjectName("openTutorial");
    menu->addSeparator();
    // Translations of this label include the English word, for someone who has chosen a language
    // that they cannot read.
    fillLanguageMenu(menu->addMenu(QMenu::tr("&Language")));
    return menu;
}

} // namespace populace
