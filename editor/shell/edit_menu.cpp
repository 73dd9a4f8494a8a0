#include "shell/edit_menu.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/authoring.h"
#include "operations/clipboard.h"
#include "operations/street_operations.h"
#include "panels/forces/physical.h"
#include "schema/describe.h"
#include "shell/actions.h"
#include "tools/picking.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace populace {
namespace {

void onDocumentChange(Document& document, QMenu* menu, const std::function<void()>& update) {
    QObject::connect(&document, &Document::changed, menu, update);
    QObject::connect(&document, &Document::selectionChanged, menu, update);
}

void addHistory(QMenu* menu, Document& document) {
    QAction* undo = addCommand(menu, "undo", {}, QKeySequence::Undo, [&] { document.undo(); });
    QAction* redo = addCommand(menu, "redo", {}, {}, [&] { document.redo(); });
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    onDocumentChange(document, menu, [=, &document] {
        const auto describe = [](QAction* action, const QString& idle, const QString& ready,
                                 const Transaction* step) {
            action->setEnabled(step != nullptr);
            action->setText(step != nullptr ? ready.arg(withNames(step->name).replace('&', "&&"))
                                            : idle);
        };
        describe(undo, tr("&Undo"), tr("&Undo %1"), document.history().nextUndo());
        describe(redo, tr("&Redo"), tr("&Redo %1"), document.history().nextRedo());
    });
}

/// On the clipboard, the file of the world that was copied from.
constexpr const char* sourceWorldType = "application/x-populace-source-world";

void addClipboard(QMenu* menu, Document& document,
                  const std::function<void(const QString&)>& showMessage) {
    const auto add = [=, &document](const std::string& copied, const std::string& sourceWorld) {
        if (const Status pasted = paste(document, copied, sourceWorld); !pasted) {
            showMessage(tr("Nothing was pasted: %1.")
                            .arg(QString::fromStdString(pasted.diagnostics().front().message)));
        }
    };
    const auto copyOut = [&] {
        std::error_code unsaved;
        auto* data = new QMimeData;
        data->setText(QString::fromStdString(serializeSelection(document)));
        data->setData(sourceWorldType,
                      std::filesystem::absolute(document.project().file, unsaved).c_str());
        QGuiApplication::clipboard()->setMimeData(data);
    };
    const auto takeOut = [&] {
        document.commit(removalTransaction(document, document.selections()));
    };
    QAction* cut = addCommand(menu, "cut", tr("Cu&t"), QKeySequence::Cut, [=] {
        copyOut();
        takeOut();
    });
    QAction* copy = addCommand(menu, "copy", tr("&Copy"), QKeySequence::Copy, copyOut);
    addCommand(menu, "paste", tr("&Paste"), QKeySequence::Paste, [=] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
            add(data->text().toStdString(), data->data(sourceWorldType).toStdString());
        }
    });
    QAction* duplicate = addCommand(menu, "duplicate", tr("Dupl&icate"), tr("Ctrl+D"),
                                    [=, &document] { add(serializeSelection(document), {}); });
    QAction* remove = addCommand(menu, "delete", tr("&Delete"), QKeySequence::Delete, takeOut);
    onDocumentChange(document, menu, [=, &document] {
        const Kind kind = document.selection().handle.kind;
        for (QAction* action : {cut, copy, remove}) {
            action->setEnabled(kind != Kind::Settings);
        }
        duplicate->setEnabled(kind != Kind::Settings && !isAsset(kind) && kind != Kind::Species);
    });
}

void addSelecting(QMenu* menu, Document& document) {
    addCommand(menu, "selectAll", tr("Select &All"), QKeySequence::SelectAll,
               [&] { document.setSelections(everythingIn(document)); });
    QMenu* bySpecies = menu->addMenu(tr("Select a &Species"));
    bySpecies->setObjectName("bySpecies");
    QObject::connect(bySpecies, &QMenu::aboutToShow, menu, [bySpecies, &document] {
        bySpecies->clear();
        for (const auto& [handle, species] : document.world().all(Kind::Species)) {
            const std::string id = species->text(idKey);
            bySpecies->addAction(withNames(id).replace('&', "&&"), bySpecies, [id, &document] {
                document.setSelections(inhabitantsOf(document, id));
            });
        }
    });
    QAction* sameSpecies =
        addCommand(menu, "selectKin", tr("Select the Sa&me Species"), tr("Ctrl+Shift+A"), [&] {
            document.setSelections(
                inhabitantsOf(document, speciesOf(document.world(), document.selection())));
        });
    onDocumentChange(document, menu, [=, &document] {
        bySpecies->setEnabled(!document.world().all(Kind::Species).empty());
        sameSpecies->setEnabled(document.selection().hasTraits() ||
                                document.selection().handle.kind == Kind::Population);
    });
}

bool hasFlag(Kind kind, const std::string& key) {
    return findProperty(infoOf(kind).schema, key) != nullptr;
}

/// For a population's member, the flag is set on the population.
void setFlag(Document& document, const std::string& key, const std::string& verb) {
    Selections flagged;
    for (const Selection& one : document.selections()) {
        if (hasFlag(one.handle.kind, key) &&
            (one.member == 0 || std::ranges::count(flagged, Selection{one.handle}) == 0)) {
            flagged.push_back({one.handle});
        }
    }
    document.commit(setValue(document.world(), flagged, {key}, true, verb));
    document.select({});
}

void clearFlags(Document& document, const std::string& key, const std::string& verb) {
    Selections flagged;
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : document.world().all(kind)) {
            if (record->find(key) != nullptr) {
                flagged.push_back({handle});
            }
        }
    }
    document.commit(setValue(document.world(), flagged, {key}, std::nullopt, verb));
}

void addFlags(QMenu* menu, Document& document) {
    const std::string& hidden = keyOf<&Agent::hidden>();
    const std::string& locked = keyOf<&Agent::locked>();
    QAction* hide = addCommand(menu, "hide", tr("&Hide"), tr("H"),
                               [&] { setFlag(document, hidden, say("Hide {}")); });
    addCommand(menu, "shown", tr("Sho&w All"), tr("Shift+H"),
               [&] { clearFlags(document, hidden, say("Show {}")); });
    QAction* lock = addCommand(menu, "lock", tr("&Lock"), tr("L"),
                               [&] { setFlag(document, locked, say("Lock {}")); });
    addCommand(menu, "unlocked", tr("Unloc&k All"), tr("Shift+L"),
               [&] { clearFlags(document, locked, say("Unlock {}")); });
    onDocumentChange(document, menu, [=, &document] {
        hide->setEnabled(hasFlag(document.selection().handle.kind, hidden));
        lock->setEnabled(hide->isEnabled());
    });
}

} // namespace

void fillEditMenu(QMenu* menu, Document& document,
                  const std::function<void(const QString&)>& showMessage) {
    addHistory(menu, document);
    menu->addSeparator();
    addClipboard(menu, document, showMessage);
    menu->addSeparator();
    addSelecting(menu, document);
    menu->addSeparator();
    addFlags(menu, document);
    QAction* physical =
        addCommand(menu, "makePhysical", tr("Make Ph&ysical"), {}, [&] { makePhysical(document); });
    QAction* companions = addCommand(menu, "makeCompanions", tr("Make Companions"), {},
                                     [&] { makeCompanions(document); });
    onDocumentChange(document, menu, [=, &document] {
        physical->setEnabled(canMakePhysical(document));
        companions->setEnabled(canMakeCompanions(document));
    });
}

} // namespace populace
