#include "shell/preferences.h"

#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QSettings>
#include <QStyle>

namespace populace::preferences {
namespace {

constexpr qsizetype maxRecentFiles = 10;
/// Increase it when panels are added, so that a stored layout does not leave them out.
constexpr int docksVersion = 2;

QSettings editorSettings() {
    return QSettings("populace", "editor");
}

QPalette darkPalette() {
    QPalette palette(QColor(0x45, 0x43, 0x42), QColor(0x33, 0x31, 0x30));
    palette.setColor(QPalette::Base, QColor(0x24, 0x23, 0x22));
    palette.setColor(QPalette::Highlight, QColor(0x2f, 0x6f, 0xb5));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x86, 0xbc, 0xf5));
    palette.setColor(QPalette::PlaceholderText, QColor(0xa0, 0x9c, 0x98));
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::ButtonText, QPalette::WindowText}) {
        palette.setColor(role, QColor(0xee, 0xea, 0xe4));
        palette.setColor(QPalette::Disabled, role, QColor(0x8c, 0x88, 0x84));
    }
    return palette;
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
    return editorSettings().value("dark").toBool();
}

void setDark(bool dark) {
    editorSettings().setValue("dark", dark);
    // Setting the style last makes widgets with style sheets take up the palette too.
    QApplication::setPalette(dark ? darkPalette() : QApplication::style()->standardPalette());
    QApplication::setStyle("Fusion");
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
