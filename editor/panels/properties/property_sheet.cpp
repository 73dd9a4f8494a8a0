#include "panels/properties/property_sheet.h"

#include "core/language.h"
#include "document/names.h"
#include "operations/activity_layout.h"
#include "operations/street_operations.h"
#include "panels/properties/activity_chances.h"
#include "panels/properties/property_grid.h"
#include "panels/properties/sheet_layout.h"
#include "panels/search_field.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextDocument>

namespace populace {
namespace {

/// It is shown while `findPlace` finds a use for the selected props, and adds an activity there.
QPushButton* newActivityButton(const char* name, const QString& text, ActivityType kind,
                               std::optional<FloorPatch> (*findPlace)(const Document&),
                               Document& document) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->hide();
    const auto update = [=, &document] { button->setVisible(findPlace(document).has_value()); };
    QObject::connect(&document, &Document::changed, button, update);
    QObject::connect(&document, &Document::layoutUpdated, button, update);
    QObject::connect(&document, &Document::selectionChanged, button, update);
    QObject::connect(button, &QPushButton::clicked, &document,
                     [=, &document] { addActivity(document, kind, findPlace(document).value()); });
    return button;
}

} // namespace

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

    QLineEdit* search = newSearchField("search", tr("Search the properties"));
    auto* grid = new PropertyGrid(document, [search, &document](std::span<const SheetLine> lines) {
        return filterLines(
            arrangeLines(lines, editTargetOf(document.world(), document.selection())),
            search->text().trimmed().toStdString());
    });
    connect(search, &QLineEdit::textChanged, grid, &PropertyGrid::refresh);
    // A search and a place on the page carry over only to another thing of the same kind.
    connect(&document, &Document::selectionChanged, this,
            [search, grid, &document, shown = document.selection().handle.kind]() mutable {
                if (const Kind kind = document.selection().handle.kind;
                    std::exchange(shown, kind) != kind) {
                    search->clear();
                    grid->verticalScrollBar()->setValue(0);
                }
            });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(title_);
    layout->addWidget(header);
    layout->addWidget(new ActivityChances(document, this));
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(6, 0, 6, 6);
    controls->setSpacing(6);
    controls->addWidget(newActivityButton("letSit", tr("Let Passers-by Sit Here"),
                                          ActivityType::Sit, patchRoundUnusedSeats, document));
    controls->addWidget(newActivityButton("letQueue", tr("Let Passers-by Queue Here"),
                                          ActivityType::Queue, placeAtUnusedStall, document));
    controls->addWidget(search);
    layout->addLayout(controls);
    layout->addWidget(errorLabel_);
    layout->addWidget(grid);

    connect(&document, &Document::changed, this, &PropertySheet::updateTitle);
    connect(&document, &Document::selectionChanged, this, &PropertySheet::updateTitle);
    connect(&document, &Document::editRejected, this, [this](const QString& reason) {
        errorLabel_->setText(tr("Not changed: %1.").arg(withNames(reason)));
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
    const QString name = withNames(nameOf(document_.world(), all));
    const std::string species =
        all.back().isNewcomer() ? speciesOf(document_.world(), all.back()) : "";
    const QString noun = !species.empty() ? tr("shows its species, %1").arg(withNames(species))
                         : member != 0
                             ? tr("member")
                             : QString::fromStdString(translated(infoOf(handle.kind).noun));
    title_->setText(all.size() > 1                  ? name
                    : handle.kind == Kind::Settings ? tr("The world")
                                                    : tr("%1 (%2)").arg(name, noun));
    title_->setToolTip(all.size() > 1 ? QString()
                                      : Qt::convertFromPlainText(QString::fromStdString(
                                            idOf(document_.world(), all.back()))));
    errorLabel_->hide();
}

} // namespace populace
