#include "shell/command_palette.h"

#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <span>

namespace populace {
namespace {

struct PaletteEntry {
    QString name;
    QAction* action = nullptr;
};

void collectActions(const QList<QAction*>& actions, const QString& above,
                    std::vector<PaletteEntry>& entries) {
    for (QAction* action : actions) {
        const QString name = above + action->text().remove('&');
        if (action->isSeparator() || !action->isEnabled()) {
            continue;
        }
        if (QMenu* menu = action->menu<QMenu*>()) {
            Q_EMIT menu->aboutToShow(); // Some menus are filled only on this signal.
            collectActions(menu->actions(), name + " › ", entries);
        } else {
            entries.push_back({name, action});
        }
    }
}

/// Keeps the focus, and hands the arrow keys on to a list.
class PaletteFilterEdit : public QLineEdit {
public:
    explicit PaletteFilterEdit(QWidget* list) : list_(list) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            QCoreApplication::sendEvent(list_, event);
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

private:
    QWidget* list_;
};

void showMatches(QTreeWidget& list, std::span<const PaletteEntry> entries, const QString& typed) {
    list.clear();
    for (const PaletteEntry& entry : entries) {
        if (std::ranges::all_of(typed.split(' '), [&](const QString& word) {
                return entry.name.contains(word, Qt::CaseInsensitive) ||
                       entry.action->toolTip().contains(word, Qt::CaseInsensitive);
            })) {
            auto* item = new QTreeWidgetItem(
                &list, {entry.name, entry.action->shortcut().toString(QKeySequence::NativeText)});
            item->setData(0, Qt::UserRole, QVariant::fromValue(entry.action));
        }
    }
    list.setCurrentItem(list.topLevelItem(0));
}

} // namespace

void runCommandPalette(QMainWindow& window) {
    std::vector<PaletteEntry> entries;
    collectActions(window.menuBar()->actions(), {}, entries);

    QDialog dialog(&window);
    dialog.setWindowTitle(QDialog::tr("Find a command"));
    dialog.resize(480, 380);
    auto* list = new QTreeWidget;
    list->setColumnCount(2);
    list->setColumnWidth(0, 330);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    auto* filter = new PaletteFilterEdit(list);
    filter->setObjectName("command");
    filter->setPlaceholderText(QDialog::tr("Type part of a command's name"));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(filter);
    layout->addWidget(list);
    QObject::connect(filter, &QLineEdit::textChanged, list,
                     [&](const QString& typed) { showMatches(*list, entries, typed); });
    QObject::connect(filter, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    showMatches(*list, entries, {});
    filter->setFocus();
    if (dialog.exec() == QDialog::Accepted && list->currentItem() != nullptr) {
        list->currentItem()->data(0, Qt::UserRole).value<QAction*>()->trigger();
    }
}

} // namespace populace
