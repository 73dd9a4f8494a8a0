#include "panels/properties/property_grid.h"

#include "document/qt_text.h"
#include "operations/stock_accessories.h"
#include "panels/icons.h"
#include "panels/properties/body_name_rows.h"
#include "panels/properties/feeling_table.h"
#include "panels/properties/sheet_relevance.h"
#include "schema/lookup.h"
#include "world/operations.h"
#include "world/style.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace populace {
namespace {

using Sort = SheetLine::LineKind;

bool isItem(const SheetLine& line) {
    return std::holds_alternative<std::size_t>(line.path.back());
}

ValueEditor countEditor() {
    auto* label = new QLabel;
    return {label, [label](const CommonValue& common, const QStringList&) {
                const std::size_t count = common.value ? std::get<List>(*common.value).size() : 0;
                label->setText(common.mixed() ? QObject::tr("mixed")
                               : count == 0   ? QObject::tr("none")
                                              : QLocale().toString(count));
            }};
}

} // namespace

PropertyGrid::PropertyGrid(Document& document, LineFilter lineFilter, QWidget* parent)
    : QScrollArea(parent), document_(document), lineFilter_(std::move(lineFilter)),
      sheetEditor_(document) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 52);
    connect(&document, &Document::changed, this, &PropertyGrid::refresh);
    connect(&document, &Document::selectionChanged, this, &PropertyGrid::refresh);
    connect(&document, &Document::editRejected, this, &PropertyGrid::refresh);
}

void PropertyGrid::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void PropertyGrid::pinTo(const Selection& selection) {
    pinned_ = selection;
    refresh();
}

void PropertyGrid::refresh() {
    if (!isVisible() || (pinned_ && document_.world().find(pinned_->handle) == nullptr)) {
        return;
    }
    const Selections selections = pinned_ ? Selections{*pinned_} : document_.selections();
    if (selections != sheetEditor_.selections()) {
        if (QWidget* typing = QApplication::focusWidget(); isAncestorOf(typing)) {
            typing->clearFocus();
        }
        sheetEditor_.setTargets(selections);
    }
    const EditTargets editTargets = editTargetsOf(document_.world(), selections);
    std::vector<SheetLine> lines =
        lineFilter_(sheetLinesOf(editTargets, document_.plugins().catalogue()));
    if (lines != lines_ || widget() == nullptr) {
        lines_ = std::move(lines);
        rebuild();
    }
    notes_.update(document_, selections);
    for (const Field& field : fields_) {
        showField(field, editTargets, idsInAClosedList);
    }
    for (const auto& [path, revert] : listReverts_) {
        revert->setVisible(editTargets.back().own(path) != nullptr &&
                           editTargets.back().inherited(path) != nullptr);
    }
    if (feelings_ != nullptr) {
        feelings_->setTargets(editTargets);
    }
}

void PropertyGrid::reveal(const PropertyPath& path) {
    refresh();
    const auto line = std::ranges::find(lines_, path, &SheetLine::path);
    if (line != lines_.end() && (folded_.erase(line->sectionKey()) > 0 || line->detail)) {
        detailed_.insert(line->sectionKey());
        rebuild();
        refresh();
    }
    // The rows have positions only after the page has been laid out.
    QTimer::singleShot(0, this, [this, name = toQString(dottedName(path))] {
        if (auto* row = name.isEmpty() ? nullptr : findChild<QWidget*>(name)) {
            ensureWidgetVisible(row, 0, height() / 3);
            row->setFocus(Qt::ShortcutFocusReason);
        }
    });
}

void PropertyGrid::rebuild() {
    const int scrolled = verticalScrollBar()->value();
    fields_.clear();
    listReverts_.clear();
    feelings_ = nullptr;
    discardPage(widget() != nullptr ? takeWidget() : nullptr);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(8, 0, 2, 6);
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(4);
    grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 16);
    grid->setColumnStretch(1, 1);
    for (const SheetLine& line : lines_) {
        if (line.lineKind == Sort::Heading) {
            addHeading(*grid, line);
        } else if (folded_.contains(line.sectionKey()) ||
                   (line.detail && !detailed_.contains(line.sectionKey()))) {
            continue;
        } else if (line.lineKind == Sort::Feelings) {
            feelings_ = new FeelingTable(sheetEditor_);
            grid->addWidget(feelings_, grid->rowCount(), 0, 1, 3);
        } else if (line.lineKind == Sort::AppendButton) {
            addAppendButton(*grid, line);
        } else {
            addField(*grid, line);
        }
    }
    if (lines_.empty() && !pinned_) {
        auto* nothing = new QLabel(tr("No property of the selection matches."));
        nothing->setWordWrap(true);
        grid->addWidget(nothing, 0, 0, 1, 3);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

void PropertyGrid::toggle(std::set<std::string>& sections, const std::string& key) {
    if (sections.erase(key) == 0) {
        sections.insert(key);
    }
    rebuild();
    refresh();
}

void PropertyGrid::addHeading(QGridLayout& grid, const SheetLine& line) {
    const std::string& key = line.sectionKey();
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 3, 2, 0);
    const auto addButton = [&](const QString& name, const QString& text,
                               std::set<std::string>& sections) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this,
                [this, &sections, key] { toggle(sections, key); });
        row->addWidget(button);
        return button;
    };
    QToolButton* heading = addButton(toQString(key), toQString(line.label), folded_);
    heading->setIcon(iconNamed(folded_.contains(key) ? "folded" : "unfolded"));
    heading->setIconSize({12, 12});
    heading->setToolTip(line.section.empty() ? toolTipFor(*line.property) : QString());
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setAutoFillBackground(true);
    rule->setBackgroundRole(QPalette::Button);
    row->addWidget(rule, 1);
    if (!folded_.contains(key) && std::ranges::any_of(lines_, [&](const SheetLine& one) {
            return one.detail && one.sectionKey() == key;
        })) {
        addButton(toQString(key) + ".details", detailed_.contains(key) ? tr("less") : tr("more"),
                  detailed_)
            ->setToolButtonStyle(Qt::ToolButtonTextOnly);
    }
    grid.addLayout(row, grid.rowCount(), 0, 1, 3);
}

void PropertyGrid::addAppendButton(QGridLayout& grid, const SheetLine& line) {
    auto* adder = new QPushButton(tr("Add to %1").arg(toQString(line.label)));
    adder->setObjectName(toQString(dottedName(line.path)) + ".add");
    connect(adder, &QPushButton::clicked, this, [this, line, adder] {
        if (line.property == &rowOf<&Looks::accessories>() &&
            sensibleIdsFor(rowOf<&Accessory::model>(), {}, document_.project(),
                           editTargetOf(document_.world(), sheetEditor_.selections().back()), 1)
                .isEmpty()) {
            offerStockAccessories(adder->mapToGlobal(adder->rect().bottomLeft()));
            return;
        }
        sheetEditor_.change(line.label, [&](EditTarget& editTarget) {
            editTarget.set(line.path / SIZE_MAX,
                           newItem(document_.project(), editTarget, *line.property, line.path));
        });
    });
    QToolButton* revert = newRevertButton(toQString(dottedName(line.path)), toQString(line.label));
    connect(revert, &QToolButton::clicked, this, [this, line] { commit(line, constantEdit({})); });
    listReverts_.emplace_back(line.path, revert);
    const int row = grid.rowCount();
    grid.addWidget(adder, row, 1);
    grid.addWidget(revert, row, 2);
}

void PropertyGrid::offerStockAccessories(QPoint place) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const StockAccessory& accessory : stockAccessories()) {
        menu->addAction(toQString(accessory.label), this, [this, &accessory] {
            const Result<Transaction> giving =
                giveStockAccessories(document_, sheetEditor_.selections(), std::array{&accessory});
            if (!giving) {
                Q_EMIT document_.editRejected(toQString(giving.diagnostics().front().message));
            } else if (document_.commit(*giving)) {
                document_.reloadAssets();
            }
        });
    }
    menu->popup(place);
}

void PropertyGrid::addField(QGridLayout& grid, const SheetLine& line) {
    const QString name = toQString(dottedName(line.path));
    const SheetRow row(grid, sheetEditor_, *line.property, name, toQString(line.label),
                       editorFor(line));
    if (line.lineKind == Sort::Plugin) {
        row.editor.widget->setObjectName(name + ".kind");
    }
    if (isItem(line)) {
        row.revert->setText("✕");
        row.revert->setToolTip(tr("Remove this"));
    }
    if (line.lineKind == Sort::Item) {
        row.label->setStyleSheet("margin-top: 6px; text-decoration: underline");
    }
    connect(row.revert, &QToolButton::clicked, this,
            [this, line] { commit(line, constantEdit({})); });
    QLabel* drawn = line.property->type == Type::Number ? new QLabel : nullptr;
    if (drawn != nullptr) {
        drawn->setObjectName(name + ".drawn");
        drawn->setForegroundRole(QPalette::PlaceholderText);
        grid.addWidget(drawn, grid.rowCount(), 1, Qt::AlignRight);
    }
    fields_.push_back({line, row, drawn});
    if (const auto* list = qobject_cast<NoWheelComboBox*>(row.editor.widget);
        list != nullptr && !line.property->refersTo.empty()) {
        connect(list, &NoWheelComboBox::aboutToShowPopup, this, [this, field = fields_.back()] {
            showField(field, editTargetsOf(document_.world(), sheetEditor_.selections()), allIds);
        });
    }
}

ValueEditor PropertyGrid::editorFor(const SheetLine& line) {
    const auto commitLine = [this, line](const ValueEdit& valueEdit) { commit(line, valueEdit); };
    switch (line.lineKind) {
    case Sort::Plain:
        return namesPartOfBody(*line.property) ? bodyNameEditor(commitLine)
                                               : makeEditor(*line.property, commitLine);
    case Sort::Plugin:
        return pluginEditor(line);
    case Sort::ItemCount:
        return countEditor();
    default:
        return {};
    }
}

ValueEditor PropertyGrid::pluginEditor(const SheetLine& line) {
    Property& choice = pluginChoices_[line.property];
    choice = {.type = Type::Choice};
    for (const Extension* extension :
         document_.plugins().catalogue().extensionsFor(*line.property)) {
        choice.names.push_back(extension->name);
    }
    return makeEditor(choice, [this, line](const ValueEdit& valueEdit) {
        const std::optional<Value> kind = valueEdit(nullptr);
        sheetEditor_.change(line.label, [&](EditTarget& editTarget) {
            if (const Value* present = editTarget.own(line.path / kindKey);
                present == nullptr || *present != kind) {
                editTarget.set(line.path, kind ? std::optional<Value>(Record{{{kindKey, *kind}}})
                                               : std::nullopt);
            }
        });
    });
}

void PropertyGrid::showField(const Field& field, std::span<const EditTarget> editTargets,
                             qsizetype mostIds) const {
    const auto& [line, row, drawn] = field;
    CommonValue common =
        line.lineKind == Sort::Plugin
            ? commonValueOf(editTargets, pluginChoices_.at(line.property), line.path / kindKey)
            : commonValueOf(editTargets, *line.property, line.path);
    common.guess = notes_.guessFor(*line.property).toStdString();
    if (drawn != nullptr) {
        const auto number = common.value && common.value->as<Range>() != nullptr
                                ? notes_.drawnAt(line.path)
                                : std::nullopt;
        drawn->setVisible(number.has_value());
        drawn->setText(tr("This one: %L1 %2")
                           .arg(number.value_or(0), 0, 'g', 3)
                           .arg(toQString(line.property->unit))
                           .trimmed());
    }
    row.showOrigin(common.own && !line.property->required, common.inherited);
    if (isItem(line)) {
        row.revert->show();
    }
    if (row.editor.show) {
        row.editor.show(common, namesPartOfBody(*line.property)
                                    ? bodyNamesFor(*line.property, document_.project(), editTargets)
                                    : sensibleIdsFor(*line.property, line.path, document_.project(),
                                                     editTargets.back(), mostIds));
    }
}

/// Changing an id also updates every reference to the old one.
void PropertyGrid::commit(const SheetLine& line, const ValueEdit& valueEdit) {
    const World& world = document_.world();
    if (const Handle handle = sheetEditor_.selections().front().handle;
        line.path == PropertyPath{idKey} && world.find(handle) != nullptr) {
        document_.commit(setValue(world, handle, line.path, valueEdit(nullptr),
                                  document_.plugins().catalogue()));
    } else {
        sheetEditor_.change(line.label, [&](EditTarget& editTarget) {
            editTarget.set(line.path, valueEdit(editTarget.effective(*line.property, line.path)));
        });
    }
    refresh();
}

} // namespace populace
