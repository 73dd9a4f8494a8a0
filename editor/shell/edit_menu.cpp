#include "shell/edit_menu.h"

#include "shell/actions.h"
#include "tools/clipping.h"
#include "world/operations.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolBar>

namespace populace {
namespace {

QString tr(const char* text) {
    return QMenu::tr(text);
}

void follow(Document& document, QMenu* menu, const std::function<void()>& update) {
    QObject::connect(&document, &Document::changed, menu, update);
    QObject::connect(&document, &Document::selectionChanged, menu, update);
}

void addHistory(QMenu* menu, QToolBar& bar, Document& document) {
    QAction* undo = addCommand(menu, "undo", {}, QKeySequence::Undo, [&] { document.undo(); });
    QAction* redo = addCommand(menu, "redo", {}, {}, [&] { document.redo(); });
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    bar.addActions({undo, redo});
    bar.addSeparator();
    follow(document, menu, [=, &document] {
        const auto describe = [](QAction* action, const QString& verb, const Transaction* step) {
            action->setEnabled(step != nullptr);
            action->setText(step != nullptr
                                ? verb + ' ' + QString::fromStdString(step->name).replace('&', "&&")
                                : verb);
        };
        describe(undo, tr("&Undo"), document.history().nextUndo());
        describe(redo, tr("&Redo"), document.history().nextRedo());
    });
}

} // namespace

void fillEditMenu(QMenu* menu, QToolBar& bar, Document& document,
                  const std::function<void(const QString&)>& remark) {
    addHistory(menu, bar, document);
    menu->addSeparator();
    const auto add = [=, &document](const std::string& clipping) {
        if (const Status pasted = paste(document, clipping); !pasted) {
            remark(tr("Nothing was pasted: %1.")
                       .arg(QString::fromStdString(pasted.diagnostics().front().message)));
        }
    };
    QAction* copy = addCommand(menu, "copy", tr("&Copy"), QKeySequence::Copy, [&] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(clippingOf(document)));
    });
    addCommand(menu, "paste", tr("&Paste"), QKeySequence::Paste,
               [=] { add(QGuiApplication::clipboard()->text().toStdString()); });
    QAction* duplicate = addCommand(menu, "duplicate", tr("Dup&licate"), tr("Ctrl+D"),
                                    [=, &document] { add(clippingOf(document)); });
    QAction* remove = addCommand(menu, "delete", tr("&Delete"), QKeySequence::Delete, [&] {
        document.commit(removeEntities(document.world(), std::array{document.selection().handle},
                                       document.plugins().catalogue()));
    });
    follow(document, menu, [=, &document] {
        const auto [handle, member] = document.selection();
        const bool entity = handle.kind != Kind::Settings && member == 0;
        copy->setEnabled(entity);
        remove->setEnabled(entity);
        duplicate->setEnabled(entity && !isAsset(handle.kind) && handle.kind != Kind::Species);
    });
}

} // namespace populace
