#pragma once

#include "panels/properties/sheet_rows.h"

#include <set>

namespace populace {

/// A sentence for each feeling, "Pigeons [hate] [dogs]", which unfolds to its numbers.
class FeelingTable : public QWidget {
    Q_OBJECT
public:
    explicit FeelingTable(SheetEditor& sheetEditor, QWidget* parent = nullptr);

    void setTargets(std::span<const EditTarget> editTargets);

private:
    struct Sentence {
        std::string toward;
        SheetRow row;
        NoWheelComboBox* verb = nullptr;
        ValueEditor object;
        std::vector<std::pair<const Property*, SheetRow>> details;
    };

    void rebuild(const std::vector<std::string>& targets);
    void addSentence(QGridLayout& grid, const std::string& toward);
    void showSentence(const Sentence& sentence, std::span<const EditTarget> editTargets) const;
    CommitCallback commitCallbackFor(const std::string& toward, const Property& member);
    void add();

    SheetEditor& sheetEditor_;
    QWidget* page_ = nullptr;
    std::vector<Sentence> sentences_;
    std::set<std::string> unfolded_;
};

} // namespace populace
