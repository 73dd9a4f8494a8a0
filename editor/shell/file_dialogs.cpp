#include "shell/file_dialogs.h"

#include "core/file.h"
#include "core/file_lock.h"
#include "core/outputs.h"
#include "help/language_choice.h"
#include "scenario/follow_renames.h"
#include "schema/describe.h"
#include "shell/preferences.h"
#include "storage/project_files.h"
#include "storage/world_text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace populace {
namespace {

QString worldFilter() {
    return FileDialogs::tr("Worlds (*.yaml *.yml)");
}

/// Returns the index of the chosen answer. Closing the box gives the last.
int askChoice(QWidget* window, const QString& question, const QStringList& answers) {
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

} // namespace

FileDialogs::FileDialogs(Document& document, BackgroundTasks& backgroundTasks, QWidget* window)
    : document_(document), backgroundTasks_(backgroundTasks), window_(window), autosave_(document) {
    connect(&autosave_, &Autosave::failed, this, &FileDialogs::messagePosted);
    connect(&autosave_, &Autosave::changedOnDisk, this, &FileDialogs::offerReload);
    for (const auto signal : {&Document::replaced, &Document::saved}) {
        connect(&document, signal, this, [this] {
            origin_ = document_.project().file;
            if (!document_.project().file.empty()) {
                preferences::addRecentFile(QString::fromStdString(document_.project().file));
            }
        });
    }
}

bool FileDialogs::newWorld() {
    if (!confirmDiscard()) {
        return false;
    }
    document_.replace({});
    return true;
}

void FileDialogs::newFromTemplate(const QString& file) {
    QFile source(file);
    if (!confirmDiscard() || !source.open(QFile::ReadOnly)) {
        return;
    }
    auto project = parseWorld(source.readAll().toStdString(), document_.plugins().catalogue());
    if (project && std::ranges::all_of(
                       assetKinds, [&](Kind kind) { return project->world.all(kind).empty(); })) {
        if (file.startsWith(':')) { // A template's name and summary are not the new world's.
            Record settings = project->world.settings();
            settings.erase(keyOf<&Settings::name>());
            project->world.exchange({}, std::make_shared<const Record>(std::move(settings)));
            project->world.comments.clear();
        }
        document_.replace(*std::move(project));
        origin_ = file.toStdString();
    } else {
        load(file);
    }
}

bool FileDialogs::open() {
    const QString file =
        confirmDiscard()
            ? QFileDialog::getOpenFileName(window_, tr("Open a world"), folder(), worldFilter())
            : QString();
    return !file.isEmpty() && load(file);
}

void FileDialogs::openFiles(const QStringList& files) {
    const QString& first = files.front();
    const bool world =
        first.endsWith(".yaml") || first.endsWith(".yml") || QFile::exists(first + "/world.yaml");
    if (first.endsWith(".take")) {
        Q_EMIT takeOpenRequested(first);
    } else if (!world) {
        Q_EMIT importRequested(files);
    } else if (confirmDiscard()) {
        load(first);
    }
}

void FileDialogs::offerRecovery() {
    for (const RecoveryFile& recovery : Autosave::recoveryFiles()) {
        const QString text = tr("The editor closed with unsaved changes to %1, as of %2.")
                                 .arg(recovery.file.isEmpty() ? tr("a new world") : recovery.file,
                                      QLocale().toString(recovery.written, QLocale::ShortFormat));
        const int answer = askChoice(window_, text, {tr("&Recover"), tr("&Discard"), tr("&Later")});
        if (answer == 1) {
            Autosave::discard(recovery);
        } else if (answer == 0) {
            if (const Status recovered = autosave_.recover(recovery); !recovered) {
                showError(tr("Those changes could not be read."),
                          QString::fromStdString(toText(recovered.diagnostics())));
            }
            return;
        }
    }
}

bool FileDialogs::offerReload() {
    const QString file = QString::fromStdString(document_.project().file);
    const QString text =
        tr("Another program has changed %1.").arg(file) +
        (document_.modified() ? ' ' + tr("Reloading loses your unsaved changes.") : "");
    if (askChoice(window_, text, {tr("&Reload"), tr("&Keep Mine")}) != 0 || !load(file)) {
        document_.markModified();
        Q_EMIT divergedFromFile();
        return false;
    }
    return true;
}

bool FileDialogs::load(const QString& file) {
    auto outcome = backgroundTasks_.run(
        tr("Opening %1…").arg(file),
        [path = file.toStdString(), &catalogue = document_.plugins().catalogue()] {
            return loadProject(path, catalogue);
        });
    if (!outcome) {
        return false;
    }
    Result<Project>& project = *outcome;
    const Diagnostics diagnostics = project.diagnostics();
    if (!project) {
        showError(tr("The world could not be opened."),
                  QString::fromStdString(toText(diagnostics)));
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
    QFileDialog dialog(window_, title,
                       folder().isEmpty() || QFileInfo(folder()).isWritable() ? folder()
                                                                              : QDir::homePath(),
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    dialog.selectFile(suggested);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString file = dialog.selectedFiles().front();
    // Where the filter offers several formats, the suffix chooses among them.
    const QString typed = QFileInfo(file).suffix();
    const QString kind =
        filter.contains(";;") && filter.contains("*." + typed + ')', Qt::CaseInsensitive)
            ? typed
            : dialog.defaultSuffix();
    if (const Status safe = checkOutputs({{file.toStdString(), '.' + kind.toStdString()}}); !safe) {
        showError(tr("The file could not be saved."),
                  QString::fromStdString(toText(safe.diagnostics())));
        return {};
    }
    return file;
}

void FileDialogs::saveBytes(const QString& title, const QString& filter, const QString& suggested,
                            const std::function<std::string()>& make) {
    const QString file = askWhereToSave(title, filter, suggested);
    if (file.isEmpty()) {
        return;
    }
    if (const Status saved =
            backgroundTasks_
                .run(
                    tr("Saving…"), [&] { return writeFile(file.toStdString(), make()); },
                    BackgroundTasks::Cancellable::No)
                .value()) {
        Q_EMIT messagePosted(tr("Saved %1").arg(file));
    } else {
        showError(tr("The file could not be saved."),
                  QString::fromStdString(toText(saved.diagnostics())));
    }
}

bool FileDialogs::saveAs() {
    const QString file = askWhereToSave(tr("Save the world"), worldFilter(), "world.yaml");
    return !file.isEmpty() && saveTo(file.toStdString());
}

bool FileDialogs::saveTo(const std::filesystem::path& file) {
    const auto inBackground = [&](const auto& task) {
        return backgroundTasks_.run(tr("Saving…"), task, BackgroundTasks::Cancellable::No).value();
    };
    std::optional lock = inBackground([&] { return FileLock::acquire(file); });
    if (*lock && file == document_.project().file && autosave_.takeOutsideChange()) {
        lock.reset(); // Other programs must not wait for the user's answer.
        return !offerReload() && saveTo(file);
    }
    Renaming renaming;
    const auto save = [&] {
        renaming = unsavedRenames(document_.project(), document_.plugins().catalogue());
        return saveProject(document_.project(), file, document_.plugins().catalogue());
    };
    const Status saved = *lock ? inBackground(save) : lock->diagnostics();
    if (saved) {
        copyTests(file);
        const Diagnostics faults = followRenames(document_.world(), file, renaming);
        document_.markSaved(file);
        lock.reset();
        if (!faults.empty()) {
            showError(tr("The world was saved, but these files still have the old names."),
                      QString::fromStdString(toText(faults)));
        }
        Q_EMIT messagePosted(tr("Saved %1").arg(QString::fromStdString(file)));
    } else {
        lock.reset();
        showError(tr("The world was not saved. The old file is unchanged, and your changes are "
                     "still here."),
                  QString::fromStdString(toText(saved.diagnostics())));
    }
    return static_cast<bool>(saved);
}

/// Tests refer to their world by file name, so they are copied only if that name is kept.
void FileDialogs::copyTests(const std::filesystem::path& file) {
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
        showError(tr("The world was saved, but its tests were not copied."),
                  QString::fromStdString(fault.message()));
    }
}

bool FileDialogs::confirmDiscard() {
    if (!document_.modified()) {
        return true;
    }
    const auto answer =
        QMessageBox::question(window_, tr("Unsaved changes"), tr("Save the changes to this world?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileDialogs::showError(
    const QString& summary, const QString& details,
    const std::vector<std::pair<QString, std::function<void()>>>& remedies) {
    constexpr qsizetype maxLines = 6;
    const QStringList lines = withSeveritiesTranslated(details).trimmed().split('\n');
    QMessageBox box(QMessageBox::Warning, tr("Populace"),
                    summary + "\n\n" + lines.mid(0, maxLines).join('\n'), QMessageBox::Ok, window_);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > maxLines) {
        box.setDetailedText(lines.join('\n'));
    }
    for (const auto& [label, apply] : remedies) {
        connect(box.addButton(label, QMessageBox::ActionRole), &QPushButton::clicked, this, apply);
    }
    box.setEscapeButton(QMessageBox::Ok);
    box.exec();
}

QString FileDialogs::folder() const {
    return QString::fromStdString(document_.project().file.parent_path());
}

} // namespace populace
