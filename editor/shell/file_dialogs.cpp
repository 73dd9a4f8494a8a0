#include "shell/file_dialogs.h"

#include "core/file.h"
#include "help/language_choice.h"
#include "shell/preferences.h"
#include "storage/project_files.h"
#include "storage/world_text.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTextDocument>

namespace populace {
namespace {

QString worldFilter() {
    return FileDialogs::tr("Worlds (*.yaml *.yml)");
}

/// Which of the answers was given. Closing the box gives the last.
int ask(QWidget* window, const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, "Populace", question, QMessageBox::NoButton, window);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    }
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

/// With each folder replaced by the importable files in it, at any depth.
QStringList unfolded(const QStringList& paths, const Plugins& plugins) {
    QStringList patterns;
    for (const Format& format : plugins.formats()) {
        for (const std::string& suffix : format.suffixes) {
            patterns << "*" + QString::fromStdString(suffix);
        }
    }
    patterns.removeAll("*.asf"); // It has no motion, and its AMC files find it.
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
    return files;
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
    return FileDialogs::tr("Clips, models and sounds (%1)").arg(all.join(' ')) + ";;" +
           each.join(";;");
}

} // namespace

FileDialogs::FileDialogs(Document& document, Errands& errands, QWidget* window)
    : document_(document), errands_(errands), window_(window), importer_(document),
      safekeeping_(document) {
    connect(&safekeeping_, &Safekeeping::failed, this, &FileDialogs::remarked);
    connect(&safekeeping_, &Safekeeping::changedOnDisk, this, &FileDialogs::offerReload);
    for (const auto signal : {&Document::replaced, &Document::saved}) {
        connect(&document, signal, this, [this] {
            origin_ = document_.project().file;
            if (!document_.project().file.empty()) {
                preferences::noteRecent(QString::fromStdString(document_.project().file));
            }
        });
    }
}

bool FileDialogs::startAfresh() {
    if (!mayDiscard()) {
        return false;
    }
    document_.replace({});
    return true;
}

void FileDialogs::startFrom(const QString& file) {
    QFile source(file);
    if (!mayDiscard() || !source.open(QFile::ReadOnly)) {
        return;
    }
    auto project = parseWorld(source.readAll().toStdString(), document_.plugins().catalogue());
    if (project && std::ranges::all_of(
                       assetKinds, [&](Kind kind) { return project->world.all(kind).empty(); })) {
        document_.replace(*std::move(project));
        origin_ = file.toStdString();
    } else {
        load(file);
    }
}

bool FileDialogs::open() {
    const QString file = mayDiscard() ? QFileDialog::getOpenFileName(window_, tr("Open a world"),
                                                                     folder(), worldFilter())
                                      : QString();
    return !file.isEmpty() && load(file);
}

void FileDialogs::take(const QStringList& files) {
    const QString& first = files.front();
    const bool world =
        first.endsWith(".yaml") || first.endsWith(".yml") || QFile::exists(first + "/world.yaml");
    if (first.endsWith(".take")) {
        Q_EMIT takeGiven(first);
    } else if (world && mayDiscard()) {
        load(first);
    } else if (const QStringList all = world ? files : unfolded(files, document_.plugins());
               all.isEmpty()) {
        complain(tr("There is nothing to import in that folder."), first);
    } else if (!world && readyToImport()) {
        followImport(all.size());
        importer_.start(all);
    }
}

void FileDialogs::offerRecovery() {
    for (const Leftover& leftover : Safekeeping::leftovers()) {
        const QString text = tr("The editor ended with unsaved changes to %1, as of %2.")
                                 .arg(leftover.file.isEmpty() ? tr("a new world") : leftover.file,
                                      QLocale().toString(leftover.written, QLocale::ShortFormat));
        const int answer = ask(window_, text, {tr("&Recover"), tr("&Discard"), tr("&Later")});
        if (answer == 1) {
            Safekeeping::discard(leftover);
        } else if (answer == 0) {
            if (const Status recovered = safekeeping_.recover(leftover); !recovered) {
                complain(tr("Those changes could not be read."),
                         QString::fromStdString(toText(recovered.diagnostics())));
            }
            return;
        }
    }
}

void FileDialogs::offerReload() {
    const QString file = QString::fromStdString(document_.project().file);
    const QString text =
        tr("Another program has changed %1.").arg(file) +
        (document_.modified() ? ' ' + tr("Reloading loses your unsaved changes.") : "");
    if (ask(window_, text, {tr("&Reload"), tr("&Keep Mine")}) != 0 || !load(file)) {
        document_.partFromFile();
        Q_EMIT partedFromFile();
    }
}

bool FileDialogs::load(const QString& file) {
    auto outcome =
        errands_.run(tr("Opening %1…").arg(file),
                     [path = file.toStdString(), &catalogue = document_.plugins().catalogue()] {
                         return loadProject(path, catalogue);
                     });
    if (!outcome) {
        return false;
    }
    Result<Project>& project = *outcome;
    const Diagnostics diagnostics = project.diagnostics();
    if (!project) {
        complain(tr("That world was not opened."), QString::fromStdString(toText(diagnostics)));
        return false;
    }
    document_.replace(*std::move(project));
    Q_EMIT opened(diagnostics);
    return true;
}

bool FileDialogs::save() {
    const std::filesystem::path& file = document_.project().file;
    // An installed sample cannot be written.
    const bool installed = QFileInfo::exists(file.c_str()) && !QFileInfo(file).isWritable() &&
                           !QFileInfo(file.parent_path()).isWritable();
    return file.empty() || installed ? saveAs() : saveTo(file);
}

QString FileDialogs::askWhereToSave(const QString& title, const QString& filter,
                                    const QString& suggested) {
    QFileDialog dialog(window_, title, folder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    dialog.selectFile(suggested);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

void FileDialogs::saveBytes(const QString& title, const QString& filter, const QString& suggested,
                            const std::function<std::string()>& make) {
    const QString file = askWhereToSave(title, filter, suggested);
    if (file.isEmpty()) {
        return;
    }
    if (const Status saved =
            errands_
                .run(
                    tr("Saving…"), [&] { return writeFile(file.toStdString(), make()); },
                    Errands::Cancellable::No)
                .value()) {
        Q_EMIT remarked(tr("Saved %1").arg(file));
    } else {
        complain(tr("That was not saved."), QString::fromStdString(toText(saved.diagnostics())));
    }
}

bool FileDialogs::saveAs() {
    const QString file = askWhereToSave(tr("Save the world"), worldFilter(), "world.yaml");
    return !file.isEmpty() && saveTo(file.toStdString());
}

bool FileDialogs::saveTo(const std::filesystem::path& file) {
    const Status saved =
        errands_
            .run(
                tr("Saving…"),
                [&] {
                    return saveProject(document_.project(), file, document_.plugins().catalogue());
                },
                Errands::Cancellable::No)
            .value();
    if (saved) {
        bringTests(file);
        document_.markSaved(file);
        Q_EMIT remarked(tr("Saved %1").arg(QString::fromStdString(file)));
    } else {
        complain(tr("The world was not saved. The old file is unchanged, and your changes are "
                    "still here."),
                 QString::fromStdString(toText(saved.diagnostics())));
    }
    return static_cast<bool>(saved);
}

/// Tests find their world by its name, so they go only with one that keeps it.
void FileDialogs::bringTests(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    const fs::path from = origin_.parent_path() / "tests";
    const fs::path to = file.parent_path() / "tests";
    std::error_code fault;
    if (origin_.filename() != file.filename() || !QFileInfo::exists(from.c_str()) ||
        QFileInfo::exists(to.c_str())) {
        return;
    }
    fs::copy(from, to, fs::copy_options::recursive, fault);
    if (fault) {
        complain(tr("The world was saved, but its tests were not copied."),
                 QString::fromStdString(fault.message()));
    }
}

bool FileDialogs::readyToImport() {
    return !document_.project().file.empty() ||
           (QMessageBox::information(
                window_, tr("Import"),
                tr("Imported files are stored beside the world, so it must be saved first."),
                QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save &&
            saveAs());
}

void FileDialogs::importFiles() {
    const QStringList files =
        readyToImport()
            ? QFileDialog::getOpenFileNames(window_, tr("Import clips, models and sounds"),
                                            folder(), importFilter(document_.plugins()))
            : QStringList();
    if (!files.isEmpty()) {
        followImport(files.size());
        importer_.start(files);
    }
}

void FileDialogs::importFolder() {
    if (const QString chosen =
            QFileDialog::getExistingDirectory(window_, tr("Import a whole folder"), folder());
        !chosen.isEmpty()) {
        take({chosen});
    }
}

void FileDialogs::relink(Handle asset) {
    const QString id = QString::fromStdString(idOf(document_.world(), {asset}));
    const QString filter = importFilter(document_.plugins()).replace("(", "(*.asset ");
    const QString file =
        readyToImport() ? QFileDialog::getOpenFileName(window_, tr("Find the file of %1").arg(id),
                                                       folder(), filter)
                        : QString();
    if (!file.isEmpty()) {
        followImport(1);
        importer_.relink(asset, file);
    }
}

void FileDialogs::followImport(qsizetype files) {
    auto* progress = new QProgressDialog({}, tr("Cancel"), 0, static_cast<int>(files), window_);
    progress->setWindowModality(Qt::WindowModal);
    progress->show();
    connect(progress, &QProgressDialog::canceled, &importer_, &Importer::cancel);
    connect(
        &importer_, &Importer::progressed, progress,
        [progress](int done, const QString& file) {
            progress->setLabelText(Qt::convertFromPlainText(tr("Importing “%1”…").arg(file)));
            progress->setValue(done);
        },
        Qt::QueuedConnection);
    connect(
        &importer_, &Importer::finished, progress,
        [this, progress, files](const QStringList& ids, const QString& remarks) {
            progress->hide();
            progress->deleteLater();
            if (!ids.isEmpty()) {
                const auto first = document_.world().handleOf(ids.front().toStdString());
                Q_EMIT remarked((first && first->kind == Kind::Clip
                                     ? tr("Imported %1. Cut it and give it out in the Studio, or "
                                          "drag it from Assets to the ground.")
                                     : tr("Imported %1. Drag it from Assets to the ground, or "
                                          "choose it in a property sheet."))
                                    .arg(ids.join(", ")));
            }
            Q_EMIT imported(ids);
            if (!remarks.isEmpty()) {
                complain(tr("%1 of %2 imported.").arg(ids.size()).arg(files), remarks);
            }
        },
        Qt::QueuedConnection);
}

bool FileDialogs::mayDiscard() {
    if (!document_.modified()) {
        return true;
    }
    const auto answer =
        QMessageBox::question(window_, tr("Unsaved changes"), tr("Save the changes to this world?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileDialogs::complain(const QString& summary, const QString& details) {
    constexpr qsizetype mostLines = 6;
    const QStringList lines = withSeveritiesTranslated(details).trimmed().split('\n');
    QMessageBox box(QMessageBox::Warning, tr("Populace"),
                    summary + "\n\n" + lines.mid(0, mostLines).join('\n'), QMessageBox::Ok,
                    window_);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > mostLines) {
        box.setDetailedText(lines.join('\n'));
    }
    box.exec();
}

QString FileDialogs::folder() const {
    return QString::fromStdString(document_.project().file.parent_path());
}

} // namespace populace
