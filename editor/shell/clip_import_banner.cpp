#include "shell/clip_import_banner.h"

#include "operations/clip_assignment.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QStandardPaths>

namespace populace {
namespace {

/// The BVH files of Debian's assimp-testmodels.
QStringList installedClips() {
    const QString folder = QStandardPaths::locate(
        QStandardPaths::GenericDataLocation, "assimp/models/BVH", QStandardPaths::LocateDirectory);
    QStringList files;
    for (const QFileInfo& file :
         folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.bvh"})) {
        files << file.filePath();
    }
    return files;
}

} // namespace

ClipImportBanner::ClipImportBanner(Document& document, ImportDialogs& imports, QWidget* parent)
    : QFrame(parent), document_(document) {
    setObjectName("clipOffer");
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* words = new QLabel(tr("These performers have no motion capture yet."));
    words->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->addWidget(words, 1);
    const auto add = [&](const char* name, const QString& label, const auto& slot) {
        auto* button = new QPushButton(label);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, slot);
        row->addWidget(button);
        return button;
    };
    add("offerFiles", tr("Import Clips…"), [&imports] { imports.importFiles(); });
    QPushButton* installed = add("offerInstalled", tr("Use Assimp's Test Clips"),
                                 [&imports] { imports.importAll(installedClips()); });
    add("declineOffer", tr("Not Now"), [this] { hide(); });
    hide();

    connect(&imports, &ImportDialogs::imported, this, &ClipImportBanner::assignImported);
    connect(&document, &Document::replaced, this, [this, installed] {
        const World& world = document_.world();
        const std::size_t performers =
            performersWithoutClips(world, document_.plugins().catalogue()).size();
        installed->setVisible(!installedClips().isEmpty());
        setVisible(world.all(Kind::Clip).empty() && performers >= 3 &&
                   2 * performers > world.all(Kind::Agent).size());
    });
}

void ClipImportBanner::assignImported(const QStringList& ids) {
    std::vector<std::string> clips;
    for (const QString& id : ids) {
        if (document_.world().find(Kind::Clip, id.toStdString()) != nullptr) {
            clips.push_back(id.toStdString());
        }
    }
    if (!isHidden() && !clips.empty()) {
        document_.commit(
            assignPerformerClips(document_.world(), document_.plugins().catalogue(), clips));
        hide();
    }
}

} // namespace populace
