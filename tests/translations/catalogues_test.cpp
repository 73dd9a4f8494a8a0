#include "core/language.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"
#include "translation/translation.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <set>

namespace catalogues_test {

using namespace populace;

namespace {

struct Message {
    QString english;
    QString meaning; ///< Or the English plural.
    QStringList forms;
    bool plural = false;
    bool finished = true;
};

std::vector<Message> messagesIn(const std::filesystem::path& file) {
    std::vector<Message> messages;
    QXmlStreamReader xml(QByteArray::fromStdString(test::contents(file)));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"message") {
            messages.push_back({.plural = xml.attributes().hasAttribute("numerus")});
        } else if (xml.name() == u"source") {
            messages.back().english = xml.readElementText();
        } else if (xml.name() == u"comment") {
            messages.back().meaning = xml.readElementText();
        } else if (xml.name() == u"translation") {
            messages.back().finished = !xml.attributes().hasAttribute("type");
            if (!messages.back().plural) {
                messages.back().forms << xml.readElementText();
            }
        } else if (xml.name() == u"numerusform") {
            messages.back().forms << xml.readElementText();
        }
    }
    return messages;
}

std::set<QString> textsOf(const std::vector<Message>& messages) {
    std::set<QString> texts;
    for (const Message& message : messages) {
        texts.insert(message.english + " | " + message.meaning);
    }
    return texts;
}

/// Qt's `%1`, and each of fmt's fields with its number and its format, less the `L`.
QStringList placeholdersOf(const QString& text) {
    static const QRegularExpression field(
        "%L?\\d|\\{\\{|\\}\\}|\\{(\\d*)(:[^} ]*)?\\}|[{}]|\\[\\*\\]");
    QStringList found;
    int next = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        const bool ofFmt = match.capturedStart(1) >= 0;
        const QString number =
            match.captured(1).isEmpty() && ofFmt ? QString::number(next++) : match.captured(1);
        found << (ofFmt ? '{' + number + match.captured(2).remove('L') + '}' : match.captured());
    }
    if (next > 0 && text.contains(QRegularExpression("\\{\\d"))) {
        found << "fields with and without numbers";
    }
    found.removeDuplicates();
    found.sort();
    return found;
}

std::filesystem::path sourceOf(const QString& language) {
    return test::sourceFile("translations/populace_" + language.toStdString() + ".ts");
}

} // namespace

class CataloguesTest : public QObject {
    Q_OBJECT

    static void forEachLanguage() {
        QTest::addColumn<QString>("language");
        for (const std::string& language : shippedLanguages()) {
            QTest::newRow(language.c_str()) << QString::fromStdString(language);
        }
    }

private Q_SLOTS:
    void germanAndJapaneseShip() {
        const std::vector<std::string> languages = shippedLanguages();
        QVERIFY(std::ranges::count(languages, "de") == 1 &&
                std::ranges::count(languages, "ja") == 1);
    }

    void itHasTheTextsOfTheCode_data() { forEachLanguage(); }
    void itHasTheTextsOfTheCode() {
        QFETCH(QString, language);
        const test::Scratch scratch;
        const auto copy = scratch.write("copy.ts", test::contents(sourceOf(language)));
        const QString folder = QString::fromStdString(scratch.path());
        const test::Outcome update = test::runProgram(
            CMAKE,
            {QString("-DLUPDATE=") + LUPDATE, "-DWORK=" + folder, "-DCATALOGUES=" + folder, "-P",
             QString::fromStdString(test::sourceFile("translations/update.cmake"))},
            scratch.path());
        QVERIFY2(update.status == 0, update.errors.c_str());
        QStringList odd;
        std::ranges::set_symmetric_difference(textsOf(messagesIn(copy)),
                                              textsOf(messagesIn(sourceOf(language))),
                                              std::back_inserter(odd));
        QVERIFY2(odd.isEmpty(),
                 qUtf8Printable("build the target update-translations, for:\n" + odd.join('\n')));
    }

    void everyTextIsTranslatedWithItsPlaceholders_data() { forEachLanguage(); }
    void everyTextIsTranslatedWithItsPlaceholders() {
        QFETCH(QString, language);
        const std::vector<Message> messages = messagesIn(sourceOf(language));
        QVERIFY(messages.size() > 1000);
        QStringList faults;
        for (const Message& message : messages) {
            if (!message.finished || message.forms.isEmpty() || message.forms.contains("")) {
                faults << "untranslated: " + message.english;
                continue;
            }
            for (const QString& form : message.forms) {
                if (placeholdersOf(form) != placeholdersOf(message.english)) {
                    faults << "other placeholders: " + message.english + " | " + form;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }

    void theEngineReadsWhatWasWritten_data() { forEachLanguage(); }
    void theEngineReadsWhatWasWritten() {
        QFETCH(QString, language);
        VERIFY_OK(useLanguage(language.toStdString()));
        const Translator translator = currentTranslator();
        VERIFY_OK(useLanguage("en"));
        for (const Message& message : messagesIn(sourceOf(language))) {
            const auto find = [&](std::size_t count) {
                return QString::fromStdString(std::string(translator(
                    message.english.toStdString(), message.meaning.toStdString(), count)));
            };
            QCOMPARE(find(1), message.forms.value(0));
            QCOMPARE(find(7), message.forms.value(message.forms.size() - 1));
        }
    }

    void aFaultyTranslationGivesWayToTheEnglish() {
        useTranslator([](auto, auto, auto) { return std::string_view("{3} {"); });
        const std::string said = sayCount("{} cat", "{} cats", 2);
        useTranslator(nullptr);
        QCOMPARE(said, "2 cats");
    }

    void noLabelOrDiagnosticIsLeftUnmarked() {
        const QRegularExpression bare(
            "(\\.(label|help|message) =|\\b(error|warning|fail|refuse|warn|lacks)\\()"
            "\\s*(fmt::format\\(\\s*)?\"[^\"]*[a-z]{2}[^\"]*\"");
        // These speak only in a terminal, and only in English.
        const QRegularExpression english("engine/apps|editor/apps/render|editor/launch|foundation/"
                                         "translation|schema/describe.h");
        QStringList found;
        for (const char* folder : {"engine", "plugins", "editor"}) {
            QDirIterator files(QString::fromStdString(test::sourceFile(folder)), {"*.cpp", "*.h"},
                               QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString file = files.next();
                const QString text = QString::fromStdString(test::contents(file.toStdString()));
                const QString name = file.mid(std::ssize(test::sourceFile("").string()));
                for (const auto& match : bare.globalMatch(name.contains(english) ? "" : text)) {
                    found << name + ": " + match.captured();
                }
            }
        }
        QVERIFY2(found.isEmpty(), qUtf8Printable(found.join('\n')));
    }
};

POPULACE_TEST(CataloguesTest)

} // namespace catalogues_test

#include "catalogues_test.moc"
