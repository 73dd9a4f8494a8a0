#include "panels/problems/problem_list.h"

#include "core/language.h"
#include "display/look_names.h"
#include "sim/state.h"

#include <QStyle>

namespace populace {

ProblemList::ProblemList(Document& document, QWidget* parent)
    : WithPlaceholder(tr("No problems. Invalid start positions, missing files and unreachable "
                         "goals are listed here."),
                      parent),
      document_(document) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::replaced, this, [this] { fileWarnings_.clear(); });
    connect(&document, &Document::changed, this, &ProblemList::refresh);
    connect(&document, &Document::layoutUpdated, this, &ProblemList::refresh);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, signal, this, [this](const QListWidgetItem* item) {
            if (const auto culprit = selectionOf(
                    document_.world(), item->data(Qt::UserRole).toString().toStdString())) {
                document_.select(*culprit);
            }
        });
    }
}

void ProblemList::setFileWarnings(const Diagnostics& warnings) {
    const Diagnostics live = document_.problems();
    fileWarnings_ = warnings;
    std::erase_if(fileWarnings_, [&](const Diagnostic& one) {
        return std::ranges::count(live, one.message, &Diagnostic::message) > 0;
    });
    for (Diagnostic& warning : fileWarnings_) {
        warning.message = say("When opened, line {}: {}", warning.mark.line, warning.message);
    }
    refresh();
}

void ProblemList::refresh() {
    Diagnostics problems = document_.problems();
    append(problems, checkLooks(document_.project(), document_.layout().state().roster));
    append(problems, fileWarnings_);
    clear();
    for (const Diagnostic& problem : problems) {
        auto* item = new QListWidgetItem(style()->standardIcon(QStyle::SP_MessageBoxWarning),
                                         QString::fromStdString(problem.message), this);
        item->setData(Qt::UserRole, QString::fromStdString(problem.entity));
    }
    Q_EMIT countChanged(static_cast<int>(problems.size()));
}

} // namespace populace
