#pragma once

#include "panels/minds/kind_editor.h"
#include "panels/minds/network_views.h"
#include "panels/minds/part_list.h"

#include <thread>

class QPushButton;

namespace populace {

/// Collects demonstrations from a possessed agent, and trains its neural network on a worker
/// thread.
class NetworkEditor : public KindEditor {
    Q_OBJECT
public:
    explicit NetworkEditor(MindDraft& mind);

    void refresh() override;

private:
    /// The examples from one stretch of possession. They outlive the play that they were recorded
    /// in.
    struct Recording {
        Handle mind;
        List senses;
        std::vector<float> examples;
        std::size_t kept = 0; ///< How many of the numbers are saved in a lesson.
        std::string lesson;
    };

    void collectDemonstrations();
    bool hasUnsavedExamples(const Recording& shown) const;
    void saveLessons();
    void train();
    void finishTraining(Handle mind, const Result<Record>& learnt);

    PartList* lessons_;
    NetworkDiagram* diagram_;
    LossPlot* loss_;
    QPushButton* train_;
    QLabel* status_;
    QString trainingError_;
    int plays_ = 0;
    std::map<std::tuple<int, std::string, std::string, std::int32_t>, Recording> recordings_;
    std::jthread worker_;
};

} // namespace populace
