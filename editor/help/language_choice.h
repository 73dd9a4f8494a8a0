#pragma once

#include <QStringList>

class QMenu;

// The choice of UI language, which all windowed programs share.

namespace populace {

/// The first available language among the user's choice and the system's list, or else "en".
QString languageFor(const QString& chosen, const QStringList& systemLanguages);

/// Call it once, right after the application is made: see `useTranslator`.
void installLanguage();

/// A choice made in the menu takes effect at the next start.
void fillLanguageMenu(QMenu* menu);

/// Translates "error" and "warning" in diagnostics for display. Plain-text diagnostics keep them in
/// English, for scripts.
QString withSeveritiesTranslated(QString diagnostics);

} // namespace populace
