#include "shell/preferences.h"

#include "shell/theme.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QSettings>

namespace populace::preferences {
namespace {

constexpr qsizetype maxRecentFiles = 10;
/// Increase it when panels are added, so that a stored layout does not leave them out.
constexpr int docksVersion = 3;

QSettings editorSettings() {
    return QSettings("populace", "editor");
}

} // namespace

QStringList recentFiles() {
    QStringList files = editorSettings().value("recent").toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void addRecentFile(const QString& file) {
    QStringList files = recentFiles();
    files.prepend(QFileInfo(file).absoluteFilePath());
    files.removeDuplicates();
    editorSettings().setValue("recent", files.mid(0, maxRecentFiles));
}

bool dark() {
    return editorSettings().value("dark", true).toBool();
}

void setDark(bool dark) {
    editorSettings().setValue("dark", dark);
    applyTheme(dark);
}

FilmFormat filmFormat() {
    const FilmFormat usual;
    return {editorSettings().value("film/width", usual.width).toInt(),
            editorSettings().value("film/rate", usual.rate).toDouble()};
}

void setFilmFormat(const FilmFormat& format) {
    editorSettings().setValue("film/width", format.width);
    editorSettings().setValue("film/rate", format.rate);
}

QVariantMap layouts() {
    return editorSettings().value("layouts").toMap();
}

void setLayout(const QString& name, const QByteArray& state) {
    QVariantMap all = layouts();
    all[name] = state;
    if (state.isEmpty()) {
        all.remove(name);
    }
    editorSettings().setValue("layouts", all);
}

void saveWindowLayout(const QMainWindow& window) {
    editorSettings().setValue("geometry", window.saveGeometry());
    editorSettings().setValue("docks", window.saveState(docksVersion));
}

void restoreLayout(QMainWindow& window) {
    window.restoreGeometry(editorSettings().value("geometry").toByteArray());
    window.restoreState(editorSettings().value("docks").toByteArray(), docksVersion);
}

} // namespace populace::preferences
