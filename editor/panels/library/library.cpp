#include "panels/library/library.h"

#include "document/folder_edits.h"
#include "document/qt_text.h"
#include "operations/asset_fixes.h"
#include "operations/asset_use.h"
#include "operations/authoring.h"
#include "panels/library/asset_menu.h"
#include "panels/search_field.h"

#include <QComboBox>
#include <QDir>
#include <QGridLayout>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace populace {

Library::Library(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench), tree_(new LibraryTree(bench)),
      search_(newSearchField("librarySearch", tr("Search"))), kinds_(new QComboBox),
      give_(new QPushButton(tr("Give To"))), mend_(new QPushButton),
      removeUnused_(new QPushButton(tr("Remove All Unused"))) {
    setObjectName("library");
    setFocusProxy(search_);
    kinds_->setObjectName("libraryKind");
    kinds_->setAccessibleName(tr("What the library lists"));
    kinds_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    kinds_->setMinimumContentsLength(6);
    kinds_->addItem(tr("All"));
    for (const LibraryGroup& group : tree_->groups()) {
        kinds_->addItem(group.title, group.title);
    }
    kinds_->addItem(tr("Unused"));
    auto* import = new QPushButton(iconNamed("import"), tr("Import…"));
    import->setObjectName("importAsset");
    give_->setObjectName("giveAsset");
    give_->setToolTip(tr("Gives the selected characters, models or clips to a species."));
    give_->setMenu(new QMenu(give_));
    mend_->setObjectName("mendAsset");
    removeUnused_->setObjectName("removeUnused");

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search_, 0, 0);
    layout->addWidget(kinds_, 0, 1);
    layout->addWidget(tree_, 1, 0, 1, 2);
    layout->addWidget(mend_, 2, 0, 1, 2);
    layout->addWidget(removeUnused_, 3, 0, 1, 2);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(import);
    buttons->addWidget(give_);
    layout->addLayout(buttons, 4, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    Document& document = bench.document;
    connect(search_, &QLineEdit::textChanged, this, &Library::applyFilter);
    connect(kinds_, &QComboBox::currentIndexChanged, this, &Library::applyFilter);
    connect(import, &QPushButton::clicked, this, &Library::importRequested);
    connect(mend_, &QPushButton::clicked, this, [this] {
        const auto mend = mendSelected_; // The edit replaces the member.
        mend();
    });
    connect(removeUnused_, &QPushButton::clicked, this, [&document] {
        document.commit(removalTransaction(
            document, unusedAssets(document.world(), document.plugins().catalogue())));
    });
    connect(give_->menu(), &QMenu::aboutToShow, this, &Library::fillGiveButtonMenu);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &Library::updateButtons);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](const QPoint& where) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMoreMenu(*menu);
        menu->isEmpty() ? menu->deleteLater() : menu->popup(tree_->viewport()->mapToGlobal(where));
    });
    connect(&document, &Document::selectionChanged, this, &Library::updateButtons);
    connect(&document, &Document::changed, this, &Library::updateButtons);
    updateButtons();
}

void Library::showAll() {
    search_->clear();
    kinds_->setCurrentIndex(0);
}

void Library::applyFilter() {
    const bool unused = kinds_->currentIndex() == kinds_->count() - 1;
    tree_->setFilter({search_->text().trimmed(), kinds_->currentData().toString(), unused});
    updateButtons();
}

void Library::updateButtons() {
    const Project& project = bench_.document.project();
    const Handle asset = bench_.document.selection().handle;
    const bool isMissing =
        isAsset(asset.kind) && !project.assets.contains(idOf(project.world, {asset}));
    const std::vector<AssetFix> fixes = suggestedFixes(project, asset);
    give_->setEnabled((isAsset(asset.kind) && asset.kind != Kind::Sound && !isMissing) ||
                      !tree_->selectedAccessories().empty());
    mend_->setVisible(isMissing || !fixes.empty());
    mend_->setText(fixes.empty() ? tr("Relink…") : fixes.front().label);
    mendSelected_ = [this, asset, fixes] {
        fixes.empty() ? Q_EMIT relinkRequested(asset)
                      : applyAssetFix(bench_.document, asset, fixes.front().fix);
    };
    removeUnused_->setVisible(
        kinds_->currentIndex() == kinds_->count() - 1 &&
        !unusedAssets(project.world, bench_.document.plugins().catalogue()).empty());
}

void Library::fillGiveButtonMenu() {
    const GiveCallbacks callbacks{
        [this](const QString& text) { Q_EMIT messagePosted(text); },
        [this](const PropertyPath& path) { Q_EMIT propertyRequested(path); },
        [this] {
            if (bench_.document.project().file.empty()) {
                Q_EMIT saveRequested();
            }
            return !bench_.document.project().file.empty();
        }};
    give_->menu()->clear();
    if (const auto accessories = tree_->selectedAccessories(); !accessories.empty()) {
        fillGiveMenu(*give_->menu(), bench_, accessories, callbacks);
    } else {
        fillGiveMenu(*give_->menu(), bench_, callbacks);
    }
}

void Library::fillMoreMenu(QMenu& menu) {
    Document& document = bench_.document;
    const LibraryItem* item = tree_->currentLibraryItem();
    if (item != nullptr && item->prefab) {
        menu.addAction(tr("Delete"), this,
                       [this, prefab = *item->prefab] { deletePrefab(prefab); });
    }
    if (item != nullptr && (item->asset || item->accessory != nullptr) && give_->isEnabled()) {
        menu.addMenu(give_->menu())->setText(give_->text());
    }
    if (item == nullptr || !item->asset) {
        return;
    }
    const Handle asset = *item->asset;
    menu.addAction(tr("Relink…"), this, [this, asset] { Q_EMIT relinkRequested(asset); });
    if (asset.kind == Kind::Model && item->makeTool != nullptr &&
        !document.project().file.empty()) {
        menu.addAction(upAxisFix().label, this,
                       [&document, asset] { applyAssetFix(document, asset, BodyFix::ZUp); });
    }
    menu.addAction(tr("Delete"), this, [&document] {
        document.commit(removalTransaction(document, document.selections()));
    });
}

void Library::saveSelectionAsPrefab() {
    const Document& document = bench_.document;
    const QString folder = toQString(folderOf(document.world(), document.selection().handle));
    const QString name =
        QInputDialog::getText(this, tr("Save as a prefab"), tr("Name:"), QLineEdit::Normal,
                              QString(folder).remove(QRegularExpression(" \\d+$")))
            .trimmed();
    const Prefab prefab = prefabNamed(name.toStdString());
    if (name.isEmpty() ||
        (QFileInfo::exists(prefab.file.c_str()) &&
         QMessageBox::question(this, tr("Save as a prefab"),
                               tr("There is a prefab of that name. Replace it?")) !=
             QMessageBox::Yes)) {
        return;
    }
    const Status saved = savePrefabWithThumbnail(bench_, prefab);
    Q_EMIT messagePosted(saved ? tr("%1 is in the library of every world, under Prefabs.").arg(name)
                               : toQString(toText(saved.diagnostics())).trimmed());
    tree_->refill();
}

void Library::deletePrefab(const Prefab& prefab) {
    if (QMessageBox::question(
            this, tr("Delete"),
            tr("Delete this prefab for good? The copies that were placed stay.")) ==
        QMessageBox::Yes) {
        QDir(prefab.file.parent_path().c_str()).removeRecursively();
        tree_->refill();
    }
}

} // namespace populace
