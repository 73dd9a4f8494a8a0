#pragma once

#include <QStringList>

class QMenu;

// The language of every program that has a window. They share one choice.

namespace populace {

/// The first that we have of the user's own choice and the system's list, or else "en".
QString languageFor(const QString& chosen, const QStringList& systemLanguages);

/// Call it once, right after the application is made: see `useTranslator`.
void installLanguage();

/// A choice in it holds from the next start.
void fillLanguageMenu(QMenu* menu);

/// Diagnostics for a window. As text they keep "error" and "warning" in English, for scripts.
QString withSeveritiesTranslated(QString diagnostics);

} // namespace populace
