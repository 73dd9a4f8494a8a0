#pragma once

#include <QStringList>
#include <QVariantMap>

class QMainWindow;

// The editor's user preferences, which persist between runs.

namespace populace::preferences {

/// The latest first, and only those that still exist.
QStringList recentFiles();
void addRecentFile(const QString& file);

bool dark();
/// Also applies it to every window.
void setDark(bool dark);

/// That of the last film that was rendered.
struct FilmFormat {
    int width = 1920;
    double rate = 30; ///< Frames a second.
};
FilmFormat filmFormat();
void setFilmFormat(const FilmFormat& format);

/// The dock layouts that the user has saved, by name. Setting an empty state deletes one.
QVariantMap layouts();
void setLayout(const QString& name, const QByteArray& state);

void saveWindowLayout(const QMainWindow& window);
void restoreLayout(QMainWindow& window);

} // namespace populace::preferences
