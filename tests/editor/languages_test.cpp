#include "help/language_choice.h"
#include "operations/presets.h"
#include "sdk/fields.h"
#include "support/window.h"
#include "support/worlds.h"
#include "translation/translation.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace languages_test {

using namespace populace;

namespace {

std::string sample(const std::string& name) {
    std::string text = test::contents(test::sourceFile("projects/" + name + "/world.yaml"));
    const std::string version = "populace: 1\n";
    return text.erase(text.find(version), version.size());
}

QStringList textsOf(const QWidget& widget) {
    QStringList texts{widget.toolTip(), widget.statusTip(), widget.accessibleName(),
                      widget.windowTitle()};
    for (const char* property : {"text", "placeholderText", "plainText"}) {
        texts << widget.property(property).toString();
    }
    for (const QAction* action : widget.actions()) {
        texts << action->text() << action->toolTip();
    }
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
        for (int row = 0; row < view->model()->rowCount(); ++row) {
            texts << view->model()->index(row, 0).data().toString();
        }
    }
    return texts;
}

QStringList wordsOf(const QString& text) {
    static const QRegularExpression between("[^A-Za-z]+");
    return text.toLower().split(between, Qt::SkipEmptyParts);
}

/// Shows each panel with each kind of thing selected.
void tour(test::Window& editor, const std::function<void()>& look) {
    for (const Kind kind : collections) {
        int shown = 0;
        for (const auto& [handle, record] : editor.world().all(kind)) {
            if (shown++ < (kind == Kind::Mind ? 9 : 1)) {
                editor->document().select({handle});
                editor.find<QDockWidget>("mindsDock")->hide(); // Selecting a mind brings it up.
                for (QDockWidget* dock : editor->findChildren<QDockWidget*>()) {
                    if (dock->objectName().contains(
                            QRegularExpression("properties|minds|forces"))) {
                        dock->show();
                        dock->raise();
                        QCoreApplication::processEvents();
                        look();
                        dock->setVisible(dock->objectName() == "propertiesDock");
                    }
                }
            }
        }
    }
    editor->document().select({});
    for (QDockWidget* dock : editor->findChildren<QDockWidget*>()) {
        const bool was = !dock->isHidden();
        dock->show();
        dock->raise();
        QCoreApplication::processEvents();
        look();
        dock->setVisible(was);
    }
}

} // namespace

/// It runs once for each language, which LANGUAGE names.
class LanguagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        installLanguage();
        QCOMPARE(currentLanguage(), qgetenv("LANGUAGE").toStdString());
    }

    void theChoiceComesBeforeTheSystem() {
        QCOMPARE(languageFor("", {"fr-FR", "de-Latn-AT", "ja"}), "de");
        QCOMPARE(languageFor("", {"en-GB", "de"}), "en");
        QCOMPARE(languageFor("ja", {"de"}), "ja");
        QCOMPARE(languageFor("xx", {"C"}), "en");
    }

    /// Among Japanese, an English word stands out. Those of the world and of the catalogue may
    /// stay.
    void nothingIsLeftInEnglish() {
        if (currentLanguage() != "ja") {
            return;
        }
        QString known = "deutsch english " + QString::fromStdString(sample("minds"));
        const QString catalogue =
            QString::fromStdString(test::contents(test::sourceFile("translations/populace_ja.ts")));
        for (const auto& match :
             QRegularExpression("<(translation|numerusform)>([^<]*)").globalMatch(catalogue)) {
            known += ' ' + match.captured(2);
        }
        for (const Preset& preset : presets()) {
            known += ' ' + QString::fromStdString(preset.id);
        }
        for (const FieldPreset& field : test::plugins().fieldNotation()->presets) {
            known += ' ' + QString::fromStdString(field.name);
        }
        const QStringList words = wordsOf(known);
        const QSet<QString> allowed(words.begin(), words.end());
        test::Window editor(sample("minds"));
        const QRegularExpression markup("<[^>]*>|&\\w+;|#\\w{6}|.*\\.yaml");
        QSet<QString> english;
        tour(editor, [&] {
            for (const QWidget* widget : editor->findChildren<QWidget*>()) {
                for (QString text : textsOf(*widget)) {
                    text.remove(markup);
                    const auto stranger = [&](const QString& word) {
                        return word.size() > 2 && !allowed.contains(word);
                    };
                    // Keys of files, and the names in formulas, are quoted inside translations.
                    if (std::ranges::all_of(text,
                                            [](QChar one) { return one.unicode() < 0x3000; }) &&
                        std::ranges::any_of(wordsOf(text), stranger)) {
                        english << widget->objectName() + ": " + text;
                    }
                }
            }
        });
        QVERIFY2(english.isEmpty(), qUtf8Printable(english.values().join('\n')));
    }

    void noLabelIsCutOffOnASmallScreen() {
        test::Window editor(sample("minds"));
        editor->resize(1366, 740);
        QSet<QString> cut;
        tour(editor, [&] {
            QCoreApplication::processEvents();
            for (const QWidget* widget : editor->findChildren<QWidget*>()) {
                const QString text = widget->property("text").toString();
                const auto* tool = qobject_cast<const QToolButton*>(widget);
                const bool labelled =
                    tool != nullptr
                        ? tool->toolButtonStyle() != Qt::ToolButtonIconOnly || tool->icon().isNull()
                        : widget->inherits("QLabel") || widget->inherits("QAbstractButton");
                const int needed =
                    widget->property("wordWrap").toBool()
                        ? widget->minimumSizeHint().width()
                        : widget->fontMetrics().size(Qt::TextShowMnemonic, text).width();
                if (labelled && widget->isVisible() && widget->width() < needed) {
                    cut << text;
                }
            }
            if (editor->width() > 1366) {
                cut << QString("the window, at %1 for %2")
                           .arg(editor->width())
                           .arg(editor.selected().c_str());
                editor->resize(1366, 740);
            }
        });
        for (const QToolBar* bar : editor->findChildren<QToolBar*>()) {
            if (bar->sizeHint().width() > 1366) {
                cut << bar->windowTitle();
            }
        }
        QVERIFY2(cut.isEmpty(), qUtf8Printable(cut.values().join('\n')));
    }

    void noTwoEntriesOfAMenuShareALetter() {
        test::Window editor("");
        QList<QWidget*> menus{editor->menuBar()};
        std::ranges::copy(editor->findChildren<QMenu*>(), std::back_inserter(menus));
        QStringList shared;
        for (const QWidget* menu : menus) {
            QSet<QKeySequence> taken;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                if (!letter.isEmpty() && taken.contains(letter)) {
                    shared << action->text();
                }
                taken << letter;
            }
        }
        QVERIFY2(shared.isEmpty(), qUtf8Printable(shared.join(", ")));
    }

    void whatIsWrittenToTheWorldStaysEnglish() {
        test::Window editor("");
        editor.command("addAgent");
        editor.clickAt({0, 0, 0});
        VERIFY_HOLDS(editor.selected(), "inhabitant-");
        const bool german = currentLanguage() == "de";
        editor.type("motion.max_speed", german ? "1,1 bis 1,6" : "1.1~1.6");
        VERIFY_HOLDS(editor.text(), "max_speed: {min: 1.1, max: 1.6}");
        QCOMPARE(editor.find<QLineEdit>("motion.max_speed")->text(),
                 german ? "1,1 bis 1,6" : "1.1 〜 1.6");
        VERIFY_HOLDS(editor.find<QAction>("undo")->text().toStdString(),
                     german ? "„Höchsttempo“ ändern: Bewohner 1" : "の「最高速度」を変更");
    }

    void aChoiceIsKeptForTheNextStart() {
        test::Window editor("");
        editor.answer({"OK"});
        editor.command("language.en");
        QVERIFY(editor.messages.contains("Populace"));
        QCOMPARE(QSettings("populace", "common").value("language").toString(), "en");
    }

    void severitiesAreTranslatedOnlyAsSuch() {
        const QString word = currentLanguage() == "de" ? "Fehler" : "エラー";
        QCOMPARE(withSeveritiesTranslated("error: a\nerror.yaml:1:2: error: the error"),
                 word + ": a\nerror.yaml:1:2: " + word + ": the error");
    }
};

POPULACE_WINDOW_TEST(LanguagesTest)

} // namespace languages_test

#include "languages_test.moc"
