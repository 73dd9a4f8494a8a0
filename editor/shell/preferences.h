#pragma once

#include <QStringList>

class QMainWindow;

// What the editor remembers of its user, from one start to the next.

namespace populace::preferences {

/// The latest first, and only those that still exist.
QStringList recentFiles();
void noteRecent(const QString& file);

bool dark();
/// Also applies it to every window.
void setDark(bool dark);

void keepLayout(const QMainWindow& window);
void restoreLayout(QMainWindow& window);

} // namespace populace::preferences
