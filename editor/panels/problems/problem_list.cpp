#include "panels/problems/problem_list.h"

#include "core/language.h"
#include "display/look_names.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/asset_fixes.h"
#include "panels/icons.h"
#include "panels/placeholder_view.h"
#include "schema/describe.h"
#include "sim/state.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTreeWidget>

namespace populace {
namespace {

enum ProblemRole { CulpritRole = Qt::UserRole, WholeMessageRole };

/// Like problems differ only in their names and numbers.
QString patternOf(const Diagnostic& problem) {
    static const QRegularExpression particulars(R"('[^']*'|„[^“]*“|「[^」]*」|-?\d[\d.,]*)");
    return toQString(problem.message).remove(particulars);
}

void describeRow(QTreeWidgetItem& row, const Diagnostic& problem) {
    static const QRegularExpression advice("(; |。).*");
    const QString message = withNames(problem.message);
    row.setText(0, QString(message).remove(advice));
    row.setToolTip(0, Qt::convertFromPlainText(message, Qt::WhiteSpaceNormal));
    row.setData(0, CulpritRole, toQString(problem.entity));
    row.setData(0, WholeMessageRole, message);
}

/// The entity itself, or the model that it shows.
std::optional<Handle> assetAtFault(const World& world, const std::string& culprit) {
    const Record* prop = world.find(Kind::Prop, culprit);
    const auto handle =
        world.handleOf(prop != nullptr ? prop->text(keyOf<&Prop::model>()) : culprit);
    return handle && isAsset(handle->kind) ? handle : std::nullopt;
}

} // namespace

ProblemList::ProblemList(Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      rows_(new WithPlaceholder<QTreeWidget>(tr("No problems. Invalid start positions, missing "
                                                "files and unreachable goals are listed here."))),
      message_(new QLabel), fix_(new QPushButton(tr("Relink…"))) {
    setObjectName("problems");
    setFocusProxy(rows_);
    rows_->setObjectName("problems");
    rows_->setAccessibleName(tr("Problems"));
    rows_->setHeaderHidden(true);
    rows_->setIndentation(12);
    rows_->setUniformRowHeights(true);
    message_->setObjectName("problemMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    fix_->setObjectName("fixProblem");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(rows_, 1);
    layout->addWidget(message_);
    layout->addWidget(fix_);

    connect(&document, &Document::replaced, this, [this] { fileWarnings_.clear(); });
    connect(&document, &Document::changed, this, &ProblemList::refresh);
    connect(&document, &Document::layoutUpdated, this, &ProblemList::refresh);
    connect(rows_, &QTreeWidget::currentItemChanged, this, &ProblemList::showDetails);
    connect(fix_, &QPushButton::clicked, this, [this] {
        const auto apply = applyFix_; // The edit replaces the member.
        apply();
    });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(rows_, signal, this, [this](const QTreeWidgetItem* row) {
            if (const auto culprit = selectionOf(
                    document_.world(), row->data(0, CulpritRole).toString().toStdString())) {
                document_.select(*culprit);
            }
        });
    }
    showDetails();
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
    if (std::ranges::equal(problems, listed_, {}, &Diagnostic::message)) {
        return;
    }
    listed_.clear();
    std::vector<Diagnostics> groups;
    std::map<QString, std::size_t> patterns;
    for (const Diagnostic& problem : problems) {
        listed_.push_back(problem.message);
        const std::size_t group =
            patterns.try_emplace(patternOf(problem), groups.size()).first->second;
        groups.resize(std::max(groups.size(), group + 1));
        groups[group].push_back(problem);
    }
    rows_->clear();
    for (const Diagnostics& alike : groups) {
        auto* row = new QTreeWidgetItem(rows_);
        row->setIcon(0, iconNamed("warning"));
        describeRow(*row, alike.front());
        if (alike.size() > 1) {
            row->setText(0, QString("%L1 × %2").arg(alike.size()).arg(row->text(0)));
            for (const Diagnostic& problem : alike) {
                describeRow(*new QTreeWidgetItem(row), problem);
            }
        }
    }
    showDetails();
    Q_EMIT countChanged(static_cast<int>(groups.size()));
}

void ProblemList::showDetails() {
    const QTreeWidgetItem* row = rows_->currentItem();
    message_->setVisible(row != nullptr);
    fix_->hide();
    if (row == nullptr) {
        return;
    }
    message_->setText(row->data(0, WholeMessageRole).toString());
    const Project& project = document_.project();
    const auto asset =
        assetAtFault(project.world, row->data(0, CulpritRole).toString().toStdString());
    const auto offer = [this](const QString& label, std::function<void()> apply) {
        fix_->setText(label);
        fix_->show();
        applyFix_ = std::move(apply);
    };
    if (asset && !project.assets.contains(idOf(project.world, {*asset}))) {
        offer(tr("Relink…"), [this, asset] { Q_EMIT relinkRequested(*asset); });
    } else if (const auto fixes = asset ? suggestedFixes(project, *asset) : std::vector<AssetFix>();
               !fixes.empty()) {
        offer(fixes.front().label,
              [this, asset, fix = fixes.front().fix] { applyAssetFix(document_, *asset, fix); });
    }
}

} // namespace populace
