#include "panels/outliner/outliner_panel.h"

#include "document/qt_text.h"
#include "panels/search_field.h"

#include <QComboBox>
#include <QGridLayout>
#include <ranges>

namespace populace {

OutlinerPanel::OutlinerPanel(Document& document, QWidget* parent)
    : QWidget(parent), tree_(new Outliner(document)) {
    setObjectName("outliner");
    setFocusProxy(tree_);
    QLineEdit* search = newSearchField("outlinerSearch", tr("Search"));
    auto* shown = new QComboBox;
    shown->setObjectName("outlinerFilter");
    shown->setAccessibleName(tr("What the outliner lists"));
    shown->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    shown->setMinimumContentsLength(6);
    shown->view()->setTextElideMode(Qt::ElideNone);
    // The first three are in the order of `OutlineFilter::Flag`.
    shown->addItem(tr("All"));
    shown->addItem(iconNamed("hide"), tr("Hidden"));
    shown->addItem(iconNamed("lock"), tr("Locked"));
    for (const Kind kind : collections | std::views::reverse) {
        shown->addItem(iconOfKind(kind), toQString(infoOf(kind).label), static_cast<int>(kind));
    }
    const auto filter = [this, search, shown] {
        OutlineFilter wanted{search->text().trimmed()};
        if (const QVariant kind = shown->currentData(); kind.isValid()) {
            wanted.kind = static_cast<Kind>(kind.toInt());
        } else {
            wanted.flag = static_cast<OutlineFilter::Flag>(shown->currentIndex());
        }
        tree_->setFilter(std::move(wanted));
    };
    connect(search, &QLineEdit::textChanged, this, filter);
    connect(shown, &QComboBox::currentIndexChanged, this, filter);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search, 0, 0);
    layout->addWidget(shown, 0, 1);
    layout->addWidget(tree_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
}

} // namespace populace
