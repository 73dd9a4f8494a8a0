#include "panels/properties/property_sheet.h"

#include "core/language.h"
#include "panels/properties/property_grid.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace populace {

PropertySheet::PropertySheet(Document& document, QWidget* header, QWidget* parent)
    : QWidget(parent), document_(document), title_(new QLabel), fault_(new QLabel) {
    setObjectName("properties");
    for (QLabel* label : {title_, fault_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMargin(6);
    }
    title_->setObjectName("title");
    title_->setStyleSheet("font-weight: bold");
    fault_->setObjectName("fault");
    fault_->setStyleSheet("background: #fbe3df; color: #8c1d10");

    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setAccessibleName(tr("Search the properties"));
    search->setPlaceholderText(tr("Search the properties"));
    search->setClearButtonEnabled(true);
    search->setContentsMargins(6, 0, 6, 6);
    auto* grid = new PropertyGrid(document, [search](std::span<const SheetLine> lines) {
        return linesHolding(lines, search->text().trimmed().toStdString());
    });
    connect(search, &QLineEdit::textChanged, grid, &PropertyGrid::refresh);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, header, search, fault_, grid}) {
        layout->addWidget(part);
    }

    connect(&document, &Document::changed, this, &PropertySheet::follow);
    connect(&document, &Document::selectionChanged, this, &PropertySheet::follow);
    connect(&document, &Document::refused, this, [this](const QString& reason) {
        fault_->setText(tr("Not changed: %1.").arg(reason));
        fault_->show();
    });
    follow();
}

void PropertySheet::reveal(const Path& path) {
    findChild<QLineEdit*>("search")->clear();
    findChild<PropertyGrid*>()->reveal(path);
}

void PropertySheet::follow() {
    const Selections& all = document_.selections();
    const auto [handle, member] = all.back();
    const QString name = QString::fromStdString(nameOf(document_.world(), all));
    const QString noun =
        member != 0 ? tr("member") : QString::fromStdString(translated(infoOf(handle.kind).noun));
    title_->setText(all.size() > 1                  ? name
                    : handle.kind == Kind::Settings ? tr("The world")
                                                    : tr("%1 (%2)").arg(name, noun));
    fault_->hide();
}

} // namespace populace
