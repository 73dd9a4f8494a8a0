#include "panels/properties/property_sheet.h"

#include "schema/validate.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QToolButton>

namespace populace {
namespace {

using Sort = SheetLine::Sort;

/// A reference to one of more things than this is typed, not picked.
constexpr qsizetype mostListed = 500;

QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

QString tipFor(const Property& property) {
    QString tip = text(property.help);
    if (property.type == Type::Number) {
        tip += PropertySheet::tr(
                   " It is %1. Type “1 to 2” for a range, or “*0.8” or “+2” to adjust it.")
                   .arg(text(expectation(property)));
    }
    return "<p>" + tip.toHtmlEscaped() + "</p>";
}

QStringList idsFor(const Property& property, const World& world) {
    QStringList ids;
    for (const std::string& collection : property.refersTo) {
        const auto kind = collectionNamed(collection);
        for (const auto& [handle, record] : world.all(kind.value_or(Kind::Settings))) {
            if (!kind || (property.openEnded && ids.size() >= mostListed)) {
                break;
            }
            ids << text(record->text(idKey));
        }
    }
    return ids;
}

bool isItem(const SheetLine& line) {
    return std::holds_alternative<std::size_t>(line.path.back());
}

void setBold(QWidget* widget, bool bold) {
    QFont font = widget->font();
    font.setBold(bold);
    widget->setFont(font);
}

} // namespace

PropertySheet::PropertySheet(Document& document, QWidget* header, QWidget* parent)
    : QWidget(parent), document_(document), title_(new QLabel), fault_(new QLabel),
      search_(new QLineEdit), scroller_(new QScrollArea) {
    setObjectName("properties");
    for (QLabel* label : {title_, fault_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMargin(6);
    }
    setBold(title_, true);
    fault_->setObjectName("fault");
    fault_->setStyleSheet("background: #fbe3df; color: #8c1d10");
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search the properties"));
    search_->setPlaceholderText(tr("Search the properties"));
    search_->setClearButtonEnabled(true);
    search_->setContentsMargins(6, 0, 6, 6);
    connect(search_, &QLineEdit::textChanged, this, &PropertySheet::refresh);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setMinimumWidth(fontMetrics().averageCharWidth() * 50);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(title_);
    layout->addWidget(header);
    layout->addWidget(search_);
    layout->addWidget(fault_);
    layout->addWidget(scroller_);

    connect(&document, &Document::changed, this, &PropertySheet::refresh);
    connect(&document, &Document::selectionChanged, this, &PropertySheet::refresh);
    connect(&document, &Document::refused, this, [this](const QString& reason) {
        refresh();
        fault_->setText(tr("Not changed: %1.").arg(reason));
        fault_->show();
    });
    refresh();
}

void PropertySheet::refresh() {
    const Selection& selection = document_.selection();
    const Subject subject(document_, selection);
    std::vector<SheetLine> lines = linesHolding(linesOf(subject, document_.plugins().catalogue()),
                                                search_->text().trimmed().toStdString());
    const bool reshaped = lines != lines_ || selection != shown_;
    shown_ = selection;
    lines_ = std::move(lines);
    if (reshaped) {
        rebuild();
    }
    const QString id = text(idOf(document_.world(), selection));
    title_->setText(id.isEmpty()
                        ? tr("The world")
                        : tr("%1 (%2)").arg(id, selection.member != 0
                                                    ? tr("member")
                                                    : text(infoOf(selection.handle.kind).noun)));
    fault_->hide();
    for (const Field& field : fields_) {
        showField(field, subject);
    }
}

void PropertySheet::rebuild() {
    // The old page may be in the middle of one of its own signals.
    const int scrolled = scroller_->verticalScrollBar()->value();
    fields_.clear();
    if (QWidget* old = scroller_->widget()) {
        for (QObject* child : old->findChildren<QObject*>()) {
            child->blockSignals(true);
        }
        scroller_->takeWidget()->deleteLater();
    }
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(6, 0, 2, 6);
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (const SheetLine& line : lines_) {
        if (line.sort == Sort::Heading) {
            addHeading(*grid, line);
        } else if (!folded_.contains(std::get<std::string>(line.path.front()))) {
            addField(*grid, line);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    scroller_->setWidget(page);
    scroller_->verticalScrollBar()->setValue(scrolled);
}

void PropertySheet::addHeading(QGridLayout& grid, const SheetLine& line) {
    const std::string key = line.property->key;
    auto* heading = new QPushButton((folded_.contains(key) ? "▸ " : "▾ ") + text(line.label));
    heading->setObjectName(text(key));
    heading->setToolTip(tipFor(*line.property));
    heading->setStyleSheet(
        "QPushButton { text-align: left; font-weight: bold; border: none; border-radius: 3px; "
        "background: palette(midlight); padding: 4px; margin-top: 6px; }");
    connect(heading, &QPushButton::clicked, this, [this, key] {
        if (folded_.erase(key) == 0) {
            folded_.insert(key);
        }
        lines_.clear();
        refresh();
    });
    grid.addWidget(heading, grid.rowCount(), 0, 1, 3);
}

void PropertySheet::addField(QGridLayout& grid, const SheetLine& line) {
    const int row = grid.rowCount();
    const QString name = text(nameOf(line.path));
    if (line.sort == Sort::Adder) {
        auto* adder = new QPushButton(tr("Add to %1").arg(text(line.label).toLower()));
        adder->setObjectName(name + ".add");
        connect(adder, &QPushButton::clicked, this, [this, line] {
            commit(line.path / SIZE_MAX,
                   newItem(Subject(document_, shown_), *line.property, line.path));
        });
        grid.addWidget(adder, row, 1);
        return;
    }
    Field field{line, new QLabel(text(line.label)), editorFor(line), new QToolButton};
    field.label->setToolTip(tipFor(*line.property));
    grid.addWidget(field.label, row, 0);
    if (QWidget* widget = field.editor.widget) {
        widget->setObjectName(line.sort == Sort::Plugin ? name + ".kind" : name);
        widget->setAccessibleName(text(line.label));
        widget->setToolTip(field.label->toolTip());
        grid.addLayout(besideSlider(field.editor), row, 1);
    }
    field.revert->setObjectName(name + ".revert");
    field.revert->setText(isItem(line) ? "✕" : "↺");
    field.revert->setToolTip(isItem(line) ? tr("Remove this")
                                          : tr("Go back to the inherited value"));
    field.revert->setAutoRaise(true);
    field.revert->setFocusPolicy(Qt::NoFocus);
    QSizePolicy policy = field.revert->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    field.revert->setSizePolicy(policy);
    connect(field.revert, &QToolButton::clicked, this,
            [this, path = line.path] { commit(path, std::nullopt); });
    grid.addWidget(field.revert, row, 2);
    fields_.push_back(std::move(field));
}

QLayout* PropertySheet::besideSlider(const Editor& editor) {
    auto* layout = new QHBoxLayout;
    if (QSlider* slider = editor.slider) {
        slider->setObjectName(editor.widget->objectName() + ".slider");
        slider->setAccessibleName(editor.widget->accessibleName());
        connect(slider, &QSlider::sliderPressed, this,
                [this] { sliding_ = document_.beginGesture(); });
        connect(slider, &QSlider::sliderReleased, this, [this] { sliding_ = 0; });
        layout->addWidget(slider, 1);
    }
    layout->addWidget(editor.widget, 1);
    return layout;
}

Editor PropertySheet::editorFor(const SheetLine& line) {
    if (line.sort == Sort::Item) {
        return {};
    }
    if (line.sort == Sort::Plain) {
        return makeEditor(
            *line.property,
            [this, path = line.path](const std::optional<Value>& value) { commit(path, value); });
    }
    Property& choice = pluginChoices_[line.property];
    choice = {.type = Type::Choice};
    for (const Extension* extension : document_.plugins().catalogue().offeredFor(*line.property)) {
        choice.names.push_back(extension->name);
    }
    return makeEditor(choice, [this, path = line.path](const std::optional<Value>& kind) {
        const Subject subject(document_, shown_);
        if (const Value* present = subject.own(path / kindKey);
            present == nullptr || *present != kind) {
            commit(path, kind ? std::optional<Value>(Record{{{kindKey, *kind}}}) : std::nullopt);
        }
    });
}

void PropertySheet::showField(const Field& field, const Subject& subject) const {
    const SheetLine& line = field.line;
    const bool own = subject.own(line.path) != nullptr;
    setBold(field.label, own && !line.property->required);
    field.revert->setVisible(isItem(line) || (own && !line.property->required));
    if (line.sort == Sort::Plugin) {
        field.editor.show(subject.effective(pluginChoices_.at(line.property), line.path / kindKey),
                          {});
    } else if (line.sort == Sort::Plain) {
        field.editor.show(subject.effective(*line.property, line.path),
                          idsFor(*line.property, document_.world()));
    }
}

void PropertySheet::commit(const Path& path, const std::optional<Value>& value) {
    // The path belongs to a widget that the change may do away with.
    if (document_.commit(Subject(document_, shown_).change(Path(path), value), sliding_)) {
        refresh();
    }
}

} // namespace populace
