#include "panels/properties/property_sheet.h"

#include "core/language.h"
#include "panels/properties/property_grid.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace populace {

PropertySheet::PropertySheet(Document& document, QWidget* header, QWidget* parent)
    : QWidget(parent), document_(document), title_(new QLabel), errorLabel_(new QLabel) {
    setObjectName("properties");
    for (QLabel* label : {title_, errorLabel_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMargin(6);
    }
    title_->setObjectName("title");
    title_->setStyleSheet("font-weight: bold");
    errorLabel_->setObjectName("fault");
    errorLabel_->setStyleSheet("background: #fbe3df; color: #8c1d10");

    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setAccessibleName(tr("Search the properties"));
    search->setPlaceholderText(tr("Search the properties"));
    search->setClearButtonEnabled(true);
    search->setContentsMargins(6, 0, 6, 6);
    auto* grid = new PropertyGrid(document, [search](std::span<const SheetLine> lines) {
        return filterLines(lines, search->text().trimmed().toStdString());
    });
    connect(search, &QLineEdit::textChanged, grid, &PropertyGrid::refresh);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part :
         std::initializer_list<QWidget*>{title_, header, search, errorLabel_, grid}) {
        layout->addWidget(part);
    }

    connect(&document, &Document::changed, this, &PropertySheet::updateTitle);
    connect(&document, &Document::selectionChanged, this, &PropertySheet::updateTitle);
    connect(&document, &Document::editRejected, this, [this](const QString& reason) {
        errorLabel_->setText(tr("Not changed: %1.").arg(reason));
        errorLabel_->show();
    });
    updateTitle();
}

void PropertySheet::reveal(const PropertyPath& path) {
    findChild<QLineEdit*>("search")->clear();
    findChild<PropertyGrid*>()->reveal(path);
}

void PropertySheet::updateTitle() {
    const Selections& all = document_.selections();
    const auto [handle, member] = all.back();
    const QString name = QString::fromStdString(nameOf(document_.world(), all));
    const std::string species =
        all.back().isNewcomer() ? speciesOf(document_.world(), all.back()) : "";
    const QString noun =
        !species.empty() ? tr("shows its species, %1").arg(QString::fromStdString(species))
        : member != 0    ? tr("member")
                         : QString::fromStdString(translated(infoOf(handle.kind).noun));
    title_->setText(all.size() > 1                  ? name
                    : handle.kind == Kind::Settings ? tr("The world")
                                                    : tr("%1 (%2)").arg(name, noun));
    errorLabel_->hide();
}

} // namespace populace
