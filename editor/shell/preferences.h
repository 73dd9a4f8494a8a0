#pragma once

#include <QStringList>
#include <QVariantMap>

class QMainWindow;

// What the editor remembers of its user, from one start to the next.

namespace populace::preferences {

/// The latest first, and only those that still exist.
QStringList recentFiles();
void addRecentFile(const QString& file);

bool dark();
/// Also applies it to every window.
void setDark(bool dark);

/// Those that the user has saved, by name. An empty state forgets one.
QVariantMap layouts();
void setLayout(const QString& name, const QByteArray& state);

void saveWindowLayout(const QMainWindow& window);
void restoreLayout(QMainWindow& window);

} // namespace populace::preferences
