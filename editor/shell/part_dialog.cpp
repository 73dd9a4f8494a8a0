#include "shell/part_dialog.h"

#include "document/qt_text.h"
#include "panels/viewport/editing_view.h"
#include "tools/scenery_picking.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPushButton>
#include <QTreeWidget>

#include <utility>

namespace populace {
namespace {

QString labelOfMark(PartMark mark) {
    const std::array labels{tr("Unmarked"), tr("A door"), tr("A seat"), tr("Not solid"),
                            tr("Not walkable")};
    return labels.at(static_cast<std::size_t>(mark));
}

} // namespace

PartDialog::PartDialog(Document& document, QWidget* window)
    : QDialog(window), document_(document), filter_(new QLineEdit), parts_(new QTreeWidget) {
    setObjectName("partDialog");
    setWindowTitle(tr("Mark Parts of a Model"));
    resize(360, 440);
    auto* hint = new QLabel(tr("Click a part in a view, or choose some here. Then mark them."));
    hint->setWordWrap(true);
    filter_->setPlaceholderText(tr("Find a part"));
    filter_->setAccessibleName(filter_->placeholderText());
    parts_->setObjectName("parts");
    parts_->setHeaderLabels({tr("Part"), tr("Marked as")});
    parts_->setRootIsDecorated(false);
    parts_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    parts_->header()->setStretchLastSection(false);
    parts_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    auto* buttons = new QGridLayout;
    column->addWidget(hint);
    column->addWidget(filter_);
    column->addWidget(parts_);
    column->addLayout(buttons);
    using enum PartMark;
    for (int place = 0; const PartMark mark : {Door, Seat, None, NotSolid, NotWalkable}) {
        auto* button = new QPushButton(labelOfMark(mark));
        button->setObjectName(QString("markPart%1").arg(static_cast<int>(mark)));
        button->setAutoDefault(false);
        button->setEnabled(false);
        buttons->addWidget(button, place / 3, place % 3);
        ++place;
        connect(parts_, &QTreeWidget::itemSelectionChanged, button,
                [this, button] { button->setEnabled(!parts_->selectedItems().isEmpty()); });
        connect(button, &QPushButton::clicked, this, [this, mark] {
            document_.commit(markParts(document_, *whole_, chosenNames(), mark));
        });
    }
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    buttons->addWidget(close, 1, 2);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    connect(filter_, &QLineEdit::textChanged, this, &PartDialog::filter);
    connect(&document, &Document::changed, this, &PartDialog::refill);
    connect(&document, &Document::selectionChanged, this, &PartDialog::refill);
    connect(&document, &Document::replaced, this, &QWidget::hide);
    for (EditingView* view : window->findChildren<EditingView*>()) {
        view->installEventFilter(this);
    }
}

bool PartDialog::eventFilter(QObject* watched, QEvent* event) {
    const auto* view = qobject_cast<EditingView*>(watched);
    const auto* press = dynamic_cast<QMouseEvent*>(event);
    // A right click comes before the menu that opens this dialog.
    if (view != nullptr && press != nullptr && event->type() == QEvent::MouseButtonPress &&
        press->button() == (isVisible() ? Qt::LeftButton : Qt::RightButton)) {
        const Ray ray = view->camera().rayThrough({press->position().x(), press->position().y()});
        const auto hit = raycastScenery(document_, ray);
        const auto whole = hit && hit->handle ? wholeOf(document_, {*hit->handle}) : std::nullopt;
        clicked_ = whole ? std::optional(std::pair(*whole, ray.at(hit->distance))) : std::nullopt;
        refill();
    }
    return QDialog::eventFilter(watched, event);
}

void PartDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!testAttribute(Qt::WA_Moved)) { // Clear of the views.
        move(parentWidget()->geometry().bottomRight() - QPoint(width() + 10, height() + 70));
    }
    refill();
}

std::vector<std::string> PartDialog::chosenNames() const {
    std::vector<std::string> names;
    for (const QTreeWidgetItem* item : parts_->selectedItems()) {
        names.push_back(item->text(0).toStdString());
    }
    return names;
}

void PartDialog::refill() {
    if (!isVisible()) {
        return;
    }
    std::vector<std::string> chosen = chosenNames();
    if (const auto selected = wholeOf(document_, document_.selection())) {
        whole_ = selected;
    } else if (whole_) {
        whole_ = wholeOf(document_, {*whole_});
    }
    if (clicked_ && clicked_->first == whole_) {
        chosen = {partNameAt(document_, *whole_, std::exchange(clicked_, {})->second)};
        filter_->clear();
    }
    parts_->clear();
    if (!whole_) {
        hide();
        return;
    }
    for (const auto& [name, mark] : partMarksOf(document_, *whole_)) {
        auto* item = new QTreeWidgetItem(
            parts_, {toQString(name), mark == PartMark::None ? QString() : labelOfMark(mark)});
        item->setSelected(std::ranges::count(chosen, name) > 0);
    }
    filter();
    if (const auto items = parts_->selectedItems(); !items.isEmpty()) {
        parts_->scrollToItem(items.front());
    }
}

void PartDialog::filter() {
    for (int row = 0; row < parts_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = parts_->topLevelItem(row);
        item->setHidden(!item->text(0).contains(filter_->text(), Qt::CaseInsensitive));
    }
}

} // namespace populace
