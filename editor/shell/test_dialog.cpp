#include "shell/test_dialog.h"

#include "core/file.h"
#include "document/qt_text.h"
#include "storage/schema_file.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace populace {
namespace {

Status saveTest(ScenarioText& draft, const QString& sentences, const std::filesystem::path& file) {
    draft.expect.clear();
    for (const QString& line : sentences.split('\n')) {
        if (const std::string sentence = line.trimmed().toStdString(); !sentence.empty()) {
            const auto expectation = parseExpectation(draft.expect.emplace_back(sentence), {});
            if (!expectation) {
                return expectation.diagnostics();
            }
            draft.seconds =
                std::max(draft.seconds.value_or(0), expectation->until.value_or(expectation->from));
        }
    }
    std::error_code ignoredError;
    if (draft.expect.empty() || std::filesystem::exists(file, ignoredError)) {
        return error((draft.expect.empty() ? tr("a test must expect something")
                                           : tr("there is a test of that name already"))
                         .toStdString());
    }
    Record record = capture(draft);
    record.erase(keyOf<&ScenarioText::visit>());
    return writeFileWithFolders(file, schemaFileText(ScenarioText::schema(), record));
}

} // namespace

QString askAndSaveTest(ScenarioText draft, const std::filesystem::path& world, QWidget* parent) {
    draft.world = ".." / world.filename();
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Make a test"));
    dialog.resize(560, 380);
    auto* name = new QLineEdit(tr("my-visit"));
    name->selectAll();
    auto* sentences = new QPlainTextEdit;
    sentences->setTabChangesFocus(true);
    sentences->setPlaceholderText(tr("mira comes within 2 m of visitor by 10 s"));
    for (const std::string& sentence : draft.expect) {
        sentences->appendPlainText(QString::fromStdString(sentence));
    }
    auto* advice = new QLabel(
        tr("One sentence on each line. These were true when the visit was replayed. Others might "
           "be “dancer never performs before 5 s” or “at least 3 pigeons flee from visitor”."));
    advice->setTextFormat(Qt::PlainText);
    advice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("&Name"), name);
    form->addRow(tr("&Expect"), sentences);
    form->addRow(advice);
    form->addRow(buttons);

    std::filesystem::path file;
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        file = world.parent_path() / "tests" /
               (name->text().trimmed().replace('/', '-').toStdString() + scenarioSuffix);
        if (const Status saved = saveTest(draft, sentences->toPlainText(), file)) {
            dialog.accept();
        } else {
            advice->setText(tr("Not saved: %1.")
                                .arg(QString::fromStdString(saved.diagnostics().front().message)));
        }
    });
    return dialog.exec() == QDialog::Accepted ? QString::fromStdString(file) : QString();
}

} // namespace populace
