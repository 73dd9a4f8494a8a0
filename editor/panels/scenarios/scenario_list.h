#pragma once

#include "document/document.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QWidget>

class QJsonObject;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace populace {

class PassRates;

/// Lists the scenario tests beside the world, runs them through `populace test` and `populace
/// sweep`, and shows what failed and how often.
class ScenarioList : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioList(const Document& document, QWidget* parent = nullptr);
    ~ScenarioList() override;

    void setShown(bool shown);
    /// Lists the files afresh, and chooses one.
    void refill(const QString& chosen = {});

Q_SIGNALS:
    /// Tests read the world's file, so the receiver should save it.
    void starting();
    void takeChosen(const QString& file);
    void messagePosted(const QString& message);

private:
    QPushButton* addButton(const char* name, const QString& label, const QString& tip,
                           void (ScenarioList::*slot)());
    void runAll();
    void sweep();
    void start(const QStringList& arguments);
    void collectResults();
    void showTests(const QJsonObject& results);
    void showSweep(const QJsonObject& results);
    void updateButtons();

    const Document& document_;
    QTreeWidget* tree_;
    QLineEdit* seeds_;
    QLineEdit* values_;
    PassRates* rates_;
    QPushButton* run_;
    QPushButton* sweep_;
    QProcess process_;
    QTimer progressTimer_;
    std::optional<QTemporaryDir> results_;
    QString sweepFile_; ///< The file, while a sweep runs.
};

} // namespace populace
