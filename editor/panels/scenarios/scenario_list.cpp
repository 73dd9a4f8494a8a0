#include "panels/scenarios/scenario_list.h"

#include "core/file.h"
#include "core/language.h"
#include "panels/placeholder_view.h"
#include "panels/scenarios/pass_rates.h"
#include "scenario/scenario.h"
#include "sim/state.h"
#include "translation/translation.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace populace {
namespace {

enum ScenarioRole { ScenarioFile = Qt::UserRole, TakeFile };

void showResult(QTreeWidgetItem& item, bool passed, const QString& result) {
    item.setText(1, result);
    item.setForeground(1, passed ? QColor(0x2f, 0xa8, 0x4f) : QColor(0xe0, 0x45, 0x3a));
    item.setExpanded(true);
    qDeleteAll(item.takeChildren());
}

void addFailure(QTreeWidgetItem& item, const QString& words, const QString& take) {
    auto* line = new QTreeWidgetItem(&item, {words});
    line->setFirstColumnSpanned(true);
    line->setToolTip(
        0, "<p>" + words.toHtmlEscaped() +
               (take.isEmpty() ? "" : ScenarioList::tr("<br>Double-click to open its take.")) +
               "</p>");
    line->setData(0, ScenarioFile, item.data(0, ScenarioFile));
    line->setData(0, TakeFile, take);
}

} // namespace

ScenarioList::ScenarioList(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      tree_(new WithPlaceholder<QTreeWidget>(
          tr("This world has no tests beside it. Play, and then choose Take › Make a Test. A "
             "sample brings its own when you save it."))),
      seeds_(new QLineEdit("50")), values_(new QLineEdit), rates_(new PassRates),
      run_(addButton("runTests", tr("Run All"), tr("Saves the world, and runs every test."),
                     &ScenarioList::runAll)),
      sweep_(addButton("sweep", tr("Sweep"),
                       tr("Runs the selected test over these seeds and values."),
                       &ScenarioList::sweep)) {
    setObjectName("tests");
    tree_->setObjectName("scenarios");
    tree_->setAccessibleName(tr("Scenario tests"));
    tree_->setHeaderLabels({tr("Test"), tr("Result")});
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setStretchLastSection(false);
    seeds_->setObjectName("sweepSeeds");
    seeds_->setAccessibleName(tr("Seeds"));
    seeds_->setToolTip(tr("A count such as 50, or a list such as 1,4,9-12."));
    values_->setObjectName("sweepValues");
    values_->setAccessibleName(tr("Values"));
    values_->setPlaceholderText(tr("such as mira.vision.distance=4,8,12"));

    auto* row = new QHBoxLayout;
    row->addWidget(run_);
    row->addSpacing(12);
    row->addWidget(new QLabel(tr("Seeds")));
    row->addWidget(seeds_, 1);
    row->addWidget(new QLabel(tr("Values")));
    row->addWidget(values_, 5);
    row->addWidget(sweep_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->addLayout(row);
    layout->addWidget(tree_, 3);
    layout->addWidget(rates_, 1);

    process_.setProgram(QString::fromStdString(programFolder().parent_path() / "bin/populace"));
    connect(&process_, &QProcess::finished, this, &ScenarioList::collectResults);
    connect(&process_, &QProcess::stateChanged, this, &ScenarioList::updateButtons);
    connect(&document, &Document::replaced, this, [this] { refill(); });
    connect(&document, &Document::saved, this, [this] { setShown(true); });
    connect(&progressTimer_, &QTimer::timeout, this, [this] {
        QFile table(results_.value().filePath("sweep.csv"));
        const QByteArray rows = table.open(QFile::ReadOnly) ? table.readAll().trimmed() : "";
        const auto runs = static_cast<std::size_t>(rows.count('\n'));
        Q_EMIT messagePosted(
            table.isOpen() ? QString::fromStdString(sayCount("Sweeping: {} run is done…",
                                                             "Sweeping: {} runs are done…", runs))
                           : tr("Running the tests…"));
    });
    connect(tree_, &QTreeWidget::currentItemChanged, this, &ScenarioList::updateButtons);
    connect(tree_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QString take = item->data(0, TakeFile).toString(); !take.isEmpty()) {
            Q_EMIT takeChosen(take);
        }
    });
}

ScenarioList::~ScenarioList() {
    process_.disconnect(this);
    tree_->disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

/// While a run is in progress, the button cancels it.
QPushButton* ScenarioList::addButton(const char* name, const QString& label, const QString& tip,
                                     void (ScenarioList::*slot)()) {
    auto* button = new QPushButton(label);
    button->setObjectName(name);
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, [this, slot] {
        process_.state() == QProcess::NotRunning ? (this->*slot)() : process_.kill();
    });
    return button;
}

void ScenarioList::setShown(bool shown) {
    if (shown && tree_->topLevelItemCount() == 0) {
        refill();
    }
}

/// Lists the tests in the world's own folder, and at any depth under `tests`.
void ScenarioList::refill(const QString& chosen) {
    tree_->clear();
    const QDir folder(document_.project().file.parent_path());
    QStringList files;
    for (const QFileInfo& file :
         folder.entryInfoList({QString::fromStdString("*" + scenarioSuffix)})) {
        files << file.filePath();
    }
    for (const auto& file : folder.exists("tests") ? scenariosAt(folder.filesystemPath() / "tests")
                                                   : std::vector<std::filesystem::path>()) {
        files << QString::fromStdString(file);
    }
    for (const QString& file : document_.project().file.empty() ? QStringList() : files) {
        auto* item = new QTreeWidgetItem(
            tree_, {QFileInfo(file).fileName().chopped(std::ssize(scenarioSuffix))});
        item->setData(0, ScenarioFile, file);
        if (file == chosen || tree_->currentItem() == nullptr) {
            tree_->setCurrentItem(item);
        }
    }
    rates_->setRates({});
    updateButtons();
}

void ScenarioList::runAll() {
    refill();
    sweepFile_.clear();
    QStringList files;
    for (int row = 0; row < tree_->topLevelItemCount(); ++row) {
        files << tree_->topLevelItem(row)->data(0, ScenarioFile).toString();
    }
    results_.emplace();
    start(QStringList{"test", "--json", "--takes", results_->path(), "--"} + files);
}

void ScenarioList::sweep() {
    sweepFile_ = tree_->currentItem()->data(0, ScenarioFile).toString();
    refill(sweepFile_);
    results_.emplace();
    QStringList arguments{"sweep",   "--json",         "--seeds", seeds_->text(),
                          "--takes", results_->path(), "-o",      results_->filePath("sweep.csv")};
    for (const QString& axis : values_->text().split(';', Qt::SkipEmptyParts)) {
        arguments << "--set" << axis.trimmed();
    }
    start(arguments << "--" << sweepFile_);
}

void ScenarioList::start(const QStringList& arguments) {
    Q_EMIT starting();
    if (!document_.modified()) {
        process_.setArguments(QStringList{arguments.front(), "--language",
                                          QString::fromStdString(currentLanguage())} +
                              arguments.mid(1));
        process_.start();
    }
}

void ScenarioList::collectResults() {
    const QJsonObject results = QJsonDocument::fromJson(process_.readAllStandardOutput()).object();
    const QString errors = QString::fromUtf8(process_.readAllStandardError()).trimmed();
    if (results.isEmpty()) {
        Q_EMIT messagePosted(errors.isEmpty() ? tr("The tests were stopped.") : errors);
        return;
    }
    sweepFile_.isEmpty() ? showTests(results) : showSweep(results);
    Q_EMIT messagePosted(
        tr("%L1 passed, %L2 failed").arg(results["passed"].toInt()).arg(results["failed"].toInt()));
}

void ScenarioList::showTests(const QJsonObject& results) {
    for (int row = 0; const auto& entry : results["tests"].toArray()) {
        const QJsonObject test = entry.toObject();
        if (QTreeWidgetItem* item = tree_->topLevelItem(row++);
            item != nullptr && item->data(0, ScenarioFile) == test["file"].toVariant()) {
            showResult(*item, test["passed"].toBool(),
                       test["passed"].toBool() ? tr("passed") : tr("failed"));
            for (const QString& line : test["failures"].toVariant().toStringList() +
                                           test["errors"].toVariant().toStringList()) {
                addFailure(*item, QString(line).replace(test["file"].toString() + ':', tr("Line ")),
                           test["take"].toString());
            }
        }
    }
}

void ScenarioList::showSweep(const QJsonObject& results) {
    std::vector<PassRates::Rate> rates;
    for (const auto& entry : results["settings"].toArray()) {
        const QJsonObject setting = entry.toObject();
        rates.push_back({setting["values"].toVariant().toStringList().join(", "),
                         setting["passed"].toInt(), setting["runs"].toInt()});
    }
    rates_->setRates(rates);
    const QModelIndexList found = tree_->model()->match(tree_->model()->index(0, 0), ScenarioFile,
                                                        sweepFile_, 1, Qt::MatchExactly);
    if (found.isEmpty()) {
        return;
    }
    QTreeWidgetItem& item = *tree_->topLevelItem(found.front().row());
    showResult(item, results["failed"].toInt() == 0,
               tr("%L1 of %L2")
                   .arg(results["passed"].toInt())
                   .arg(results["passed"].toInt() + results["failed"].toInt()));
    for (const auto& entry : results["failures"].toArray()) {
        const QJsonObject failure = entry.toObject();
        addFailure(item, failure["line"].toString(), failure["take"].toString());
    }
}

void ScenarioList::updateButtons() {
    const bool runs = process_.state() != QProcess::NotRunning;
    run_->setText(runs && sweepFile_.isEmpty() ? tr("Cancel") : tr("Run All"));
    sweep_->setText(runs && !sweepFile_.isEmpty() ? tr("Cancel") : tr("Sweep"));
    run_->setEnabled(runs ? sweepFile_.isEmpty() : tree_->topLevelItemCount() > 0);
    sweep_->setEnabled(runs ? !sweepFile_.isEmpty() : tree_->currentItem() != nullptr);
    tree_->setCursor(runs ? Qt::BusyCursor : Qt::ArrowCursor);
    runs ? progressTimer_.start(std::chrono::milliseconds(300)) : progressTimer_.stop();
}

} // namespace populace
