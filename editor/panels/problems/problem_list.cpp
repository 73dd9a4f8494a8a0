#include "panels/problems/problem_list.h"

#include "sim/review.h"

#include <QStyle>

namespace populace {

ProblemList::ProblemList(Document& document, QWidget* parent)
    : QListWidget(parent), document_(document) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    lull_.setSingleShot(true);
    lull_.setInterval(400);
    reviewer_.setMaxThreadCount(1);
    connect(&lull_, &QTimer::timeout, this, &ProblemList::review);
    connect(&document, &Document::replaced, this, [this] {
        fileWarnings_.clear();
        designFaults_.clear();
    });
    connect(&document, &Document::changed, this, [this] {
        ++edition_;
        lull_.start();
        refresh();
    });
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (const auto culprit =
                selectionOf(document_.world(), item->data(Qt::UserRole).toString().toStdString())) {
            document_.select(*culprit);
        }
    });
    refresh();
}

void ProblemList::setFileWarnings(const Diagnostics& warnings) {
    const Diagnostics live = document_.problems();
    fileWarnings_ = warnings;
    std::erase_if(fileWarnings_, [&](const Diagnostic& one) {
        return std::ranges::count(live, one.message, &Diagnostic::message) > 0;
    });
    for (Diagnostic& warning : fileWarnings_) {
        warning.message =
            tr("When opened, line %1: ").arg(warning.mark.line).toStdString() + warning.message;
    }
    refresh();
}

void ProblemList::review() {
    reviewer_.clear();
    reviewer_.start([this, state = document_.layout().state, edition = edition_] {
        QMetaObject::invokeMethod(this, [this, faults = designFaults(state), edition] {
            if (edition == edition_) {
                designFaults_ = faults;
                refresh();
            }
        });
    });
}

void ProblemList::refresh() {
    Diagnostics problems = document_.problems();
    append(problems, designFaults_);
    append(problems, fileWarnings_);
    clear();
    for (const Diagnostic& problem : problems) {
        auto* item = new QListWidgetItem(style()->standardIcon(QStyle::SP_MessageBoxWarning),
                                         QString::fromStdString(problem.message), this);
        item->setData(Qt::UserRole, QString::fromStdString(problem.entity));
    }
    if (problems.empty()) {
        (new QListWidgetItem(
             tr("None. Bad starts, missing files and goals with no way to them are listed here."),
             this))
            ->setFlags(Qt::NoItemFlags);
    }
    Q_EMIT countChanged(static_cast<int>(problems.size()));
}

} // namespace populace
