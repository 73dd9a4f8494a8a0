#include "help/language_choice.h"

#include "core/language.h"
#include "translation/translation.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>

namespace populace {
namespace {

QSettings commonSettings() {
    return QSettings("populace", "common");
}

/// Empty to follow the system.
QString chosenLanguage() {
    return commonSettings().value("language").toString();
}

QStringList languages() {
    QStringList codes{"en"};
    for (const std::string& code : shippedLanguages()) {
        codes << QString::fromStdString(code);
    }
    return codes;
}

/// Makes `tr` read the engine's catalogue, ignoring the class context.
class CatalogueTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* english, const char* meaning,
                      int count) const override {
        const Translator find = currentTranslator();
        const std::string_view found = find == nullptr
                                           ? std::string_view()
                                           : find(english, meaning != nullptr ? meaning : "",
                                                  static_cast<std::size_t>(std::max(count, 0)));
        return found.empty() ? QString() : QString::fromUtf8(QByteArrayView(found));
    }
};

QString languageName(const QString& code) {
    // Qt's own name for it is "American English".
    return code == "en" ? "English" : QLocale(code).nativeLanguageName();
}

void chooseLanguage(const QString& code, QWidget* window) {
    commonSettings().setValue("language", code);
    if (languageFor(code, QLocale::system().uiLanguages()).toStdString() != currentLanguage()) {
        QMessageBox::information(window, "Populace",
                                 QMenu::tr("The language changes when you next start Populace."));
    }
}

} // namespace

QString languageFor(const QString& chosen, const QStringList& systemLanguages) {
    const QStringList known = languages();
    for (QString wanted : QStringList{chosen} + systemLanguages) {
        // "de-Latn-AT" falls back to "de_Latn", and then to "de".
        for (wanted.replace('-', '_'); !wanted.isEmpty(); wanted = wanted.section('_', 0, -2)) {
            if (known.contains(wanted)) {
                return wanted;
            }
        }
    }
    return "en";
}

void installLanguage() {
    const QString code = languageFor(chosenLanguage(), QLocale::system().uiLanguages());
    if (code == "en") {
        return;
    }
    if (const Status used = useLanguage(code.toStdString()); !used) {
        qWarning("%s", qUtf8Printable(QString::fromStdString(toText(used.diagnostics()))));
        return;
    }
    // Numbers use the system's locale, unless its decimal point differs from the language's.
    const QLocale locale(code);
    if (QLocale().decimalPoint() != locale.decimalPoint()) {
        QLocale::setDefault(locale);
    }
    QCoreApplication::installTranslator(new CatalogueTranslator(qApp));
    // The translator installed last is asked first, so Qt's dialogs keep Qt's translations.
    if (auto* ofQt = new QTranslator(qApp);
        ofQt->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(ofQt);
    }
}

void fillLanguageMenu(QMenu* menu) {
    auto* group = new QActionGroup(menu);
    for (const QString& code : QStringList{""} + languages()) {
        QAction* action =
            menu->addAction(code.isEmpty() ? QMenu::tr("System Default") : languageName(code), menu,
                            [=] { chooseLanguage(code, QApplication::activeWindow()); });
        action->setObjectName("language." + code);
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        group->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(QMenu::tr("English is the original", "say here who translated this catalogue"))
        ->setEnabled(false);
}

QString withSeveritiesTranslated(QString diagnostics) {
    for (const char* severity : {marked("error"), marked("warning")}) {
        diagnostics.replace(QRegularExpression(QString("(^|: )%1(?=: )").arg(severity),
                                               QRegularExpression::MultilineOption),
                            "\\1" + QMenu::tr(severity));
    }
    return diagnostics;
}

} // namespace populace
