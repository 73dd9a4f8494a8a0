#include "shell/import_dialogs.h"

#include "operations/asset_fixes.h"
#include "shell/plan_dialog.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QTextDocument>

namespace populace {
namespace {

/// Replaces each folder with the importable files in it, at any depth. A skeleton that comes with
/// its takes is left out, since they find it.
QStringList expandFolders(const QStringList& paths, const Plugins& plugins) {
    QStringList patterns;
    for (const Format& format : plugins.formats()) {
        for (const std::string& suffix : format.suffixes) {
            patterns << "*" + QString::fromStdString(suffix);
        }
    }
    QStringList files;
    for (const QString& path : paths) {
        QStringList found = QFileInfo(path).isDir() ? QStringList() : QStringList{path};
        for (QDirIterator inside(path, patterns, QDir::Files, QDirIterator::Subdirectories);
             inside.hasNext();) {
            found << inside.next();
        }
        found.sort();
        files << found;
    }
    if (!files.filter(QRegularExpression(R"(\.amc$)", QRegularExpression::CaseInsensitiveOption))
             .isEmpty()) {
        files.removeIf(
            [](const QString& file) { return file.endsWith(".asf", Qt::CaseInsensitive); });
    }
    return files;
}

/// A plan stores no file beside the world.
bool isFloorPlan(const QString& file) {
    return file.endsWith(".dxf", Qt::CaseInsensitive);
}

QString importFilter(const Plugins& plugins) {
    QStringList all;
    QStringList each;
    for (const Format& format : plugins.formats()) {
        QStringList patterns;
        for (const std::string& suffix : format.suffixes) {
            patterns << "*" + QString::fromStdString(suffix);
        }
        all << patterns;
        each << QString("%1 (%2)").arg(QString::fromStdString(format.name), patterns.join(' '));
    }
    all << "*.dxf";
    each << ImportDialogs::tr("DXF floor plan") + " (*.dxf)";
    return ImportDialogs::tr("Clips, models and sounds (%1)").arg(all.join(' ')) + ";;" +
           each.join(";;");
}

} // namespace

ImportDialogs::ImportDialogs(Document& document, FileDialogs& files, QWidget* window)
    : document_(document), files_(files), window_(window), importer_(document) {
    connect(&files, &FileDialogs::importRequested, this, &ImportDialogs::importAll);
    connect(&importer_, &Importer::planRead, this,
            [this](const QJsonObject& plan) { plans_ << plan; });
}

void ImportDialogs::askAboutNextPlan() {
    if (!plans_.isEmpty()) {
        auto* dialog = new PlanDialog(document_, planDrawingOf(plans_.takeFirst()), window_);
        connect(dialog, &QDialog::accepted, this, &ImportDialogs::wallsAdded);
        connect(dialog, &QDialog::finished, this, &ImportDialogs::askAboutNextPlan);
        dialog->open();
    }
}

void ImportDialogs::importAll(const QStringList& paths) {
    if (const QStringList all = expandFolders(paths, document_.plugins()); all.isEmpty()) {
        files_.showError(tr("There is nothing to import in that folder."), paths.front());
    } else if (std::ranges::all_of(all, isFloorPlan) || readyToImport()) {
        showProgress(all.size());
        importer_.start(all);
    }
}

bool ImportDialogs::readyToImport() {
    return !document_.project().file.empty() ||
           (QMessageBox::information(
                window_, tr("Import"),
                tr("Imported files are stored beside the world, so it must be saved first."),
                QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save &&
            files_.saveAs());
}

QStringList ImportDialogs::chooseFiles() {
    return readyToImport()
               ? QFileDialog::getOpenFileNames(window_, tr("Import clips, models and sounds"),
                                               files_.folder(), importFilter(document_.plugins()))
               : QStringList();
}

void ImportDialogs::importFiles() {
    if (const QStringList chosen = chooseFiles(); !chosen.isEmpty()) {
        importAll(chosen);
    }
}

void ImportDialogs::importWithSearchPath() {
    const QStringList chosen = chooseFiles();
    if (chosen.isEmpty()) {
        return;
    }
    const QString folder = QFileDialog::getExistingDirectory(
        window_, tr("Choose a folder that the models may take textures and other files from"),
        QFileInfo(chosen.front()).path());
    if (!folder.isEmpty()) {
        showProgress(chosen.size());
        importer_.start(chosen, {folder});
    }
}

void ImportDialogs::importFolder() {
    if (const QString chosen = QFileDialog::getExistingDirectory(
            window_, tr("Import a whole folder"), files_.folder());
        !chosen.isEmpty()) {
        importAll({chosen});
    }
}

void ImportDialogs::relink(Handle asset) {
    const QString id = QString::fromStdString(idOf(document_.world(), {asset}));
    const QString filter = importFilter(document_.plugins()).replace("(", "(*.asset ");
    const QString file =
        readyToImport() ? QFileDialog::getOpenFileName(window_, tr("Find the file of %1").arg(id),
                                                       files_.folder(), filter)
                        : QString();
    if (!file.isEmpty()) {
        showProgress(1);
        importer_.relink(asset, file);
    }
}

void ImportDialogs::report(const QStringList& ids, const QString& messages, qsizetype files) {
    constexpr qsizetype mostNamed = 3;
    const auto listed = [](const QStringList& all) {
        return all.mid(0, mostNamed).join(", ") + (all.size() > mostNamed ? ", …" : "");
    };
    if (!importer_.replaced().isEmpty()) {
        Q_EMIT messagePosted(tr("Imported %1, replacing the earlier version of %2.")
                                 .arg(listed(ids), listed(importer_.replaced())));
    } else if (!ids.isEmpty()) {
        Q_EMIT messagePosted(
            tr("Imported %1. Drag from the Library to the ground, or use its Give To.")
                .arg(listed(ids)));
    }
    Q_EMIT imported(ids);
    if (messages.isEmpty()) {
        return;
    }
    std::map<QString, std::vector<std::pair<Handle, BodyFix>>> fixes;
    for (const QString& id : ids) {
        const Handle asset = document_.world().handleOf(id.toStdString()).value_or(Handle());
        for (const AssetFix& fix : suggestedFixes(document_.project(), asset)) {
            fixes[fix.label].emplace_back(asset, fix.fix);
        }
    }
    std::vector<std::pair<QString, std::function<void()>>> remedies;
    remedies.reserve(fixes.size());
    for (const auto& [label, alike] : fixes) {
        remedies.emplace_back(label, [this, all = alike] {
            for (const auto& [asset, fix] : all) {
                applyAssetFix(document_, asset, fix);
            }
        });
    }
    files_.showError(tr("Files imported: %1 of %2.").arg(importer_.importedFiles()).arg(files),
                     messages, remedies);
}

void ImportDialogs::showProgress(qsizetype count) {
    auto* progress = new QProgressDialog({}, tr("Cancel"), 0, static_cast<int>(count), window_);
    progress->setWindowModality(Qt::WindowModal);
    progress->show();
    connect(progress, &QProgressDialog::canceled, &importer_, &Importer::cancel);
    connect(
        &importer_, &Importer::progressChanged, progress,
        [progress](int done, const QString& file) {
            progress->setLabelText(Qt::convertFromPlainText(tr("Importing “%1”…").arg(file)));
            progress->setValue(done);
        },
        Qt::QueuedConnection);
    connect(
        &importer_, &Importer::finished, progress,
        [this, progress, count](const QStringList& ids, const QString& messages) {
            progress->reset(); // Unlike hiding, this stops the timer that would show it again.
            progress->deleteLater();
            report(ids, messages, count);
            askAboutNextPlan();
        },
        Qt::QueuedConnection);
}

} // namespace populace
