#include "panels/minds/part_list.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace populace {

PartList::PartList(MindDraft& draft, const QString& name, const QString& title)
    : draft_(draft), title_(new QLabel), list_(new QListWidget), buttons_(new QHBoxLayout) {
    list_->setObjectName(name);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumSize(120, 50);
    title_->setStyleSheet("font-weight: bold");
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTitle(title);
    buttons_->setSpacing(1);
    buttons_->addWidget(title_, 1);
    standardButtons_ = {addButton("up", "↑", tr("Move up")),
                        addButton("down", "↓", tr("Move down")),
                        addButton("delete", "✕", tr("Delete it"))};
    for (QToolButton* button : standardButtons_) {
        buttons_->removeWidget(button);
        buttons_->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(buttons_);
    layout->addWidget(list_);

    const auto choose = [this] {
        if (list_->currentRow() >= 0) {
            draft_.choose(path_ / static_cast<std::size_t>(list_->currentRow()));
        }
    };
    connect(list_, &QListWidget::currentRowChanged, this, choose);
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(standardButtons_[0], &QToolButton::clicked, this, [this] { moveChosen(-1); });
    connect(standardButtons_[1], &QToolButton::clicked, this, [this] { moveChosen(1); });
    connect(standardButtons_[2], &QToolButton::clicked, this,
            [this] { draft_.remove(path_ / draft_.chosenIn(path_).value()); });
}

void PartList::setTitle(const QString& title) {
    constexpr int alwaysShown = 80; // Pixels. Only a long name in it is cut off.
    title_->setText(title);
    title_->setMinimumWidth(std::min(title_->sizeHint().width(), alwaysShown));
    list_->setAccessibleName(title);
}

QToolButton* PartList::addButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(list_->objectName() + '.' + name);
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    buttons_->insertWidget(
        std::max(buttons_->count() - static_cast<int>(standardButtons_.size()), 1), button);
    return button;
}

void PartList::addAppendButton(const std::string& stem, const QString& doing, const Record& fresh) {
    connect(addButton("add", tr("Add"), doing), &QToolButton::clicked, this, [=, this] {
        Record part = fresh;
        part.set("name", draft_.freshName(path_, stem));
        draft_.insert(doing, path_, {part});
    });
}

void PartList::setLines(const PropertyPath& list, const std::vector<Line>& lines) {
    const QSignalBlocker quiet(list_);
    path_ = list;
    setEnabled(!list.empty());
    const int count = static_cast<int>(lines.size());
    while (list_->count() > count) {
        delete list_->takeItem(count);
    }
    for (int row = 0; const auto& [text, live] : lines) {
        QListWidgetItem* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        QPixmap lamp(10, 10);
        lamp.fill(live ? liveColour : QColor(Qt::transparent));
        item->setText(text);
        item->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
        item->setData(Qt::DecorationRole, lamp);
        item->setBackground(
            live ? QBrush(QColor(liveColour.red(), liveColour.green(), liveColour.blue(), 70))
                 : QBrush());
        ++row;
    }
    const auto chosen = draft_.chosenIn(list);
    const int row = chosen ? static_cast<int>(*chosen) : -1;
    if (list_->currentRow() != row) {
        list_->setCurrentRow(row);
    }
    standardButtons_[0]->setEnabled(row > 0);
    standardButtons_[1]->setEnabled(row >= 0 && row + 1 < count);
    standardButtons_[2]->setEnabled(row >= 0);
}

void PartList::moveChosen(int by) {
    const PropertyPath list = path_;
    const std::size_t from = draft_.chosenIn(list).value();
    const std::size_t to = by < 0 ? from - 1 : from + 1;
    List items = draft_.listAt(list);
    std::swap(items.at(from), items.at(to));
    draft_.edit(tr("Reorder"), [&](Record& mind) { setAt(mind, list, items); });
    draft_.choose(list / to);
}

} // namespace populace
