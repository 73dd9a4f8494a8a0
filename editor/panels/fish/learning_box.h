#pragma once

#include "core/result.h"
#include "document/document.h"

#include <QWidget>
#include <thread>

class QLabel;
class QPushButton;

namespace populace {

class LearningPlot;

/// Learns the motor controllers of the selected fish on a worker thread, and stores them in the
/// species or the agent that has its motor system.
class LearningBox : public QWidget {
    Q_OBJECT
public:
    explicit LearningBox(Document& document, QWidget* parent = nullptr);

    void refresh();

private:
    void start();
    void finish(Handle owner, const Result<Record>& learned);

    Document& document_;
    LearningPlot* plot_;
    QLabel* status_;
    QPushButton* learn_;
    std::optional<Handle> learner_; ///< Whom the plot and the outcome are about.
    QString outcome_;
    std::jthread worker_;
};

} // namespace populace
