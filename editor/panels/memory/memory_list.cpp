#include "panels/memory/memory_list.h"

#include "document/names.h"
#include "document/qt_text.h"
#include "operations/relations.h"
#include "panels/placeholder_view.h"
#include "schema/lookup.h"

#include <QCheckBox>
#include <QCollator>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QTreeWidget>

namespace populace {
namespace {

/// Only the feelings that have changed most are listed.
constexpr std::size_t maxListed = 300;

/// Any less would be shown as zero.
constexpr double leastShown = 0.005;

bool isNoticeable(const FeelingChange& change) {
    return std::abs(change.amount) >= leastShown;
}

QString signedText(double number) {
    return QString("%1%L2").arg(number > 0 ? "+" : "").arg(number, 0, 'f', 2);
}

/// Makes a row as tall as its wrapped text. A tree by itself gives each row one line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), tree_(tree) {
        connect(tree->header(), &QHeaderView::sectionResized, this,
                [this] { Q_EMIT sizeHintChanged({}); });
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int margins = 16;
        const int indent = tree_->indentation() * (index.parent().isValid() ? 2 : 1);
        const QRect room(0, 0, std::max(tree_->columnWidth(0) - indent - margins, 1), 0);
        const QRect text =
            option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString());
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, text.height() + 6});
    }

private:
    const QTreeView* tree_;
};

constexpr int agentRole = Qt::UserRole;
constexpr int visitorRole = Qt::UserRole + 1;

/// Gives the tree one row for each of the feelings, in their order. A row that is there already is
/// kept, so that it stays open and selected while others come and go.
void matchRows(QTreeWidget& tree, std::span<const Inspection::AdaptedFeeling> adaptedFeelings) {
    for (int row = 0; const Inspection::AdaptedFeeling& one : adaptedFeelings) {
        const QString agent = toQString(one.recollection.agent);
        const QString visitor = toQString(one.recollection.visitor);
        int found = row;
        while (found < tree.topLevelItemCount() &&
               (tree.topLevelItem(found)->data(0, agentRole) != agent ||
                tree.topLevelItem(found)->data(0, visitorRole) != visitor)) {
            ++found;
        }
        if (found == tree.topLevelItemCount()) {
            auto* item = new QTreeWidgetItem;
            item->setData(0, agentRole, agent);
            item->setData(0, visitorRole, visitor);
            tree.insertTopLevelItem(row, item);
        } else {
            for (; found > row; --found) {
                delete tree.takeTopLevelItem(row);
            }
        }
        ++row;
    }
    while (std::cmp_greater(tree.topLevelItemCount(), adaptedFeelings.size())) {
        delete tree.takeTopLevelItem(tree.topLevelItemCount() - 1);
    }
}

void setChildCount(QTreeWidgetItem& parent, std::size_t count) {
    while (std::cmp_greater(parent.childCount(), count)) {
        delete parent.takeChild(parent.childCount() - 1);
    }
    while (std::cmp_less(parent.childCount(), count)) {
        parent.addChild(new QTreeWidgetItem);
    }
}

QString describeChange(const FeelingChange& change) {
    const Name& cause =
        rowOf<&FeelingChange::cause>().names.at(static_cast<std::size_t>(change.cause));
    QString deed = MemoryList::tr("%1 at %L2 s")
                       .arg(toQString(cause.label))
                       .arg(change.happened.value_or(change.time), 0, 'f', 0);
    if (!change.victim) {
        return deed;
    }
    return change.toldBy.empty()
               ? MemoryList::tr("Seen: %1, to %2").arg(deed, withNames(*change.victim))
               : MemoryList::tr("Told by %1: %2, to %3")
                     .arg(withNames(change.toldBy.front()), deed, withNames(*change.victim));
}

/// Says whether it was bumped, or else saw a deed or was told of one.
QString withSource(const QString& feeling, const Recollection& held) {
    const auto learnt = [&](NewsSource source) {
        return std::ranges::any_of(held.changes, [&](const FeelingChange& change) {
            return change.source() == source && isNoticeable(change);
        });
    };
    if (std::ranges::any_of(held.changes, [](const FeelingChange& change) {
            return change.cause == Cause::Bump && change.source() == NewsSource::FirstHand;
        })) {
        return MemoryList::tr("%1 (was bumped)").arg(feeling);
    }
    const bool saw = learnt(NewsSource::Seen);
    const bool heard = learnt(NewsSource::Told);
    return saw && heard ? MemoryList::tr("%1 (saw it, and heard of it)").arg(feeling)
           : saw        ? MemoryList::tr("%1 (saw it)").arg(feeling)
           : heard      ? MemoryList::tr("%1 (heard of it)").arg(feeling)
                        : feeling;
}

void fillRow(QTreeWidgetItem& item, const Inspection::AdaptedFeeling& adaptedFeeling) {
    const Recollection& held = adaptedFeeling.recollection;
    const double now = std::clamp(adaptedFeeling.authored + held.shift, -1.0, 1.0);
    const FeelingBand band = bandOf(static_cast<float>(now));
    const QString drift = held.shift < 0 ? MemoryList::tr("%1 thinks less of %2")
                                         : MemoryList::tr("%1 thinks better of %2");
    const QString feeling = band != FeelingBand::Indifferent
                                ? withNames(clauseOf(held.agent, band, true, held.visitor))
                                : drift.arg(withNames(held.agent), withNames(held.visitor));
    item.setText(0, withSource(feeling, held));
    item.setText(1, signedText(held.shift));
    item.setToolTip(0,
                    Qt::convertFromPlainText(
                        MemoryList::tr("%1. It began at %2, and is now %3.")
                            .arg(feeling, signedText(adaptedFeeling.authored), signedText(now))));
    std::vector<FeelingChange> changes = held.changes;
    std::erase_if(changes, std::not_fn(isNoticeable));
    setChildCount(item, changes.size());
    for (int row = 0; const FeelingChange& change : changes) {
        item.child(row)->setText(0, describeChange(change));
        item.child(row)->setToolTip(0, Qt::convertFromPlainText(item.child(row)->text(0)));
        item.child(row)->setData(0, agentRole, toQString(held.agent));
        item.child(row++)->setText(1, signedText(change.amount));
    }
}

} // namespace

MemoryList::MemoryList(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench), source_(new QComboBox),
      tree_(new WithPlaceholder<QTreeWidget>(tr("Nobody is listed yet. Press Play, and meet "
                                                "someone who has Adapts on, under Temperament."))),
      keep_(new QCheckBox(tr("Keep for the next play"))), forget_(new QPushButton(tr("Forget"))),
      forgetAll_(new QPushButton(tr("Forget All"))) {
    setObjectName("memory");
    source_->setObjectName("memorySource");
    source_->setAccessibleName(tr("Who is listed"));
    source_->addItems({tr("Everyone"), tr("Those who met a visitor"),
                       tr("Those who saw harassment"), tr("Those who were told of it")});
    tree_->setObjectName("adaptedFeelings");
    tree_->setAccessibleName(tr("Remembered feelings"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(12);
    tree_->setWordWrap(true);
    tree_->setItemDelegateForColumn(0, new WrappingDelegate(tree_));
    tree_->setTextElideMode(Qt::ElideNone);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->setColumnWidth(1, fontMetrics().horizontalAdvance("+0.00") + 10);
    keep_->setObjectName("keepMemory");
    keep_->setToolTip(tr("Saves the remembered feelings in a file beside the world."));
    forget_->setObjectName("forget");
    forgetAll_->setObjectName("forgetAll");

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(source_, 0, 0, 1, 2);
    layout->addWidget(tree_, 1, 0, 1, 2);
    layout->addWidget(keep_, 2, 0, 1, 2);
    layout->addWidget(forget_, 3, 0);
    layout->addWidget(forgetAll_, 3, 1);

    PlayController& playController = bench.playController;
    connect(&playController, &PlayController::inspectionReceived, this, &MemoryList::refresh);
    connect(source_, &QComboBox::currentIndexChanged, this, &MemoryList::refresh);
    connect(keep_, &QCheckBox::clicked, &playController, &PlayController::setKeepsMemory);
    connect(forget_, &QPushButton::clicked, this,
            [this] { bench_.playController.forget(chosenAgent()); });
    connect(forgetAll_, &QPushButton::clicked, this, [this] { bench_.playController.forget({}); });
    connect(tree_, &QTreeWidget::itemSelectionChanged, this,
            [this] { forget_->setEnabled(!chosenAgent().empty()); });
    connect(tree_, &QTreeWidget::itemClicked, this, [this] {
        if (const auto agent = selectionOf(bench_.document.world(), chosenAgent())) {
            bench_.document.select(*agent);
        }
    });
}

void MemoryList::setShown(bool shown) {
    shown_ = shown;
    refresh();
}

std::string MemoryList::chosenAgent() const {
    const QList<QTreeWidgetItem*> chosen = tree_->selectedItems();
    return chosen.isEmpty() ? "" : chosen.front()->data(0, agentRole).toString().toStdString();
}

void MemoryList::refresh() {
    if (!shown_) {
        return;
    }
    std::vector<Inspection::AdaptedFeeling> adaptedFeelings =
        bench_.playController.inspection().adaptedFeelings;
    forgetAll_->setEnabled(!adaptedFeelings.empty());
    std::erase_if(adaptedFeelings, [](const Inspection::AdaptedFeeling& one) {
        return std::abs(one.recollection.shift) < leastShown;
    });
    // After "Everyone", the choices are in the order of the sources.
    if (source_->currentIndex() > 0) {
        const auto source = static_cast<NewsSource>(source_->currentIndex() - 1);
        std::erase_if(adaptedFeelings, [&](const Inspection::AdaptedFeeling& one) {
            return std::ranges::none_of(one.recollection.changes, [&](const FeelingChange& change) {
                return change.source() == source;
            });
        });
    }
    if (adaptedFeelings.size() > maxListed) {
        std::ranges::stable_sort(adaptedFeelings, {}, [](const Inspection::AdaptedFeeling& one) {
            return -std::abs(one.recollection.shift);
        });
        adaptedFeelings.resize(maxListed);
    }
    QCollator collator{QLocale(QLocale::English)}; // The C locale has no numeric mode.
    collator.setNumericMode(true);
    std::ranges::sort(adaptedFeelings, collator, [](const Inspection::AdaptedFeeling& one) {
        return toQString(one.recollection.agent + ' ' + one.recollection.visitor);
    });
    matchRows(*tree_, adaptedFeelings);
    for (int row = 0; const Inspection::AdaptedFeeling& adaptedFeeling : adaptedFeelings) {
        fillRow(*tree_->topLevelItem(row++), adaptedFeeling);
    }
    keep_->setChecked(bench_.playController.keepsMemory());
    forget_->setEnabled(!chosenAgent().empty());
}

} // namespace populace
