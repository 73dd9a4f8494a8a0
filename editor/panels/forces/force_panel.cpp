#include "panels/forces/force_panel.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "document/names.h"
#include "panels/forces/highlighter.h"
#include "panels/forces/notation_edit.h"
#include "panels/forces/physical.h"
#include "panels/forces/strength_plot.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace populace {
namespace {

constexpr std::chrono::milliseconds typingDelay(300);

PropertyPath forcesPath() {
    return PropertyPath() / keyOf<&Prop::forces>();
}

} // namespace

ForcePanel::ForcePanel(Workbench& bench)
    : bench_(bench), title_(new QLabel), physical_(new QPushButton(tr("Make Physical"))),
      add_(new QPushButton(tr("Add Field"))), arrows_(new QCheckBox(tr("Arrows in the scene"))),
      text_(new NotationEdit), plotted_(new QComboBox), plot_(new StrengthPlot),
      errorLabel_(new QLabel) {
    setObjectName("forces");
    buildWidgets();
    if (const FieldNotation* notation = bench.document.plugins().fieldNotation()) {
        new NotationHighlighter(*notation, text_->document());
        buildPresetMenu(*notation);
    }
    debounce_.setSingleShot(true);
    connect(&debounce_, &QTimer::timeout, this, &ForcePanel::applyTyping);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        // Highlighting counts as a change too, but leaves the text unmodified.
        if (text_->document()->isModified()) {
            text_->document()->setModified(false);
            dirty_ = true;
            debounce_.start(typingDelay);
        }
    });
    connect(text_, &NotationEdit::focusLost, this, [this] {
        store();
        typingGesture_ = 0;
    });
    connect(text_, &QPlainTextEdit::cursorPositionChanged, this, &ForcePanel::plotAtCursor);
    connect(plotted_, &QComboBox::currentIndexChanged, this, [this](int index) {
        plot_->plot(index < 0 ? FieldCurve()
                              : analysis_.curves.at(static_cast<std::size_t>(index)));
    });
    connect(physical_, &QPushButton::clicked, this, [this] { makePhysical(bench_.document); });
    connect(arrows_, &QCheckBox::toggled, this, [this] { setShown(shown_); });
    connect(&bench.document, &Document::replaced, this, [this] {
        dirty_ = false;
        followSelection();
    });
    connect(&bench.document, &Document::selectionChanged, this, &ForcePanel::followSelection);
    connect(&bench.document, &Document::changed, this, &ForcePanel::load);
    connect(&bench.playController, &PlayController::inspectionReceived, this,
            &ForcePanel::showError);
}

ForcePanel::~ForcePanel() {
    text_->disconnect(this); // It outlives the members, and loses the focus as it goes.
}

void ForcePanel::buildWidgets() {
    physical_->setObjectName("forces.physical");
    physical_->setToolTip(
        tr("Gives the selected props mass, weight, a solid surface and friction."));
    add_->setObjectName("forces.add");
    arrows_->setObjectName("forces.arrows");
    arrows_->setToolTip(tr("Red repels and blue attracts. Intent is dotted. An arrow of 1 m equals "
                           "the object's weight."));
    arrows_->setChecked(true);
    plotted_->setObjectName("forces.plotted");
    plotted_->setAccessibleName(tr("The field to plot"));
    errorLabel_->setObjectName("forces.error");
    errorLabel_->setWordWrap(true);
    errorLabel_->setTextFormat(Qt::PlainText);
    errorLabel_->setStyleSheet("color: #d0503c");
    title_->setTextFormat(Qt::PlainText);

    auto* header = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{title_, physical_, add_, arrows_}) {
        header->addWidget(widget);
    }
    header->addStretch();
    header->addWidget(new QLabel(tr("Plot")));
    header->addWidget(plotted_);
    plotted_->setMinimumContentsLength(20);
    auto* columns = new QSplitter;
    columns->addWidget(text_);
    columns->addWidget(plot_);
    columns->setChildrenCollapsible(false);
    columns->setSizes({900, 450});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addWidget(columns, 1);
    layout->addWidget(errorLabel_);
}

/// For a thing, a preset inserts a use of the field. For the world it inserts the definition, which
/// can then be changed for all its users.
void ForcePanel::buildPresetMenu(const FieldNotation& notation) {
    auto* menu = new QMenu(add_);
    menu->setToolTipsVisible(true);
    for (const FieldPreset& field : notation.presets) {
        QAction* action = menu->addAction(QString::fromStdString(field.name), this, [this, &field] {
            text_->moveCursor(QTextCursor::End);
            text_->insertPlainText(
                (text_->textCursor().atBlockStart() ? "" : "\n") +
                QString::fromStdString(analysis_.ofWorld ? field.definition : field.use).trimmed() +
                '\n');
            applyTyping();
        });
        action->setToolTip(
            QString("%1<pre>%2</pre>")
                .arg(QString::fromStdString(field.help).toHtmlEscaped(),
                     QString::fromStdString(field.definition).section('\n', 1).toHtmlEscaped()));
    }
    add_->setMenu(menu);
}

void ForcePanel::setShown(bool shown) {
    shown_ = shown;
    bench_.playController.watchForces(shown && arrows_->isChecked());
    followSelection();
}

std::optional<std::string> ForcePanel::storedText() const {
    const Document& document = bench_.document;
    if (document.plugins().fieldNotation() == nullptr ||
        document.world().find(selection_.handle) == nullptr) {
        return std::nullopt;
    }
    const EditTarget editTarget = editTargetOf(document.world(), selection_);
    const Property* property = findProperty(editTarget.schema(), keyOf<&Prop::forces>());
    return property == nullptr ? std::nullopt
                               : std::optional(std::get<std::string>(
                                     *editTarget.effective(*property, forcesPath())));
}

void ForcePanel::followSelection() {
    store();
    typingGesture_ = 0;
    selection_ = bench_.document.selection();
    load();
}

void ForcePanel::load() {
    const Document& document = bench_.document;
    if (!shown_ || dirty_ || document.world().find(selection_.handle) == nullptr) {
        return;
    }
    const std::optional<std::string> stored = storedText();
    title_->setText(tr("Forces of %1").arg(withNames(nameOf(document.world(), {&selection_, 1}))));
    physical_->setEnabled(canMakePhysical(document));
    add_->setEnabled(stored.has_value());
    text_->setEnabled(stored.has_value());
    text_->setPlaceholderText(stored ? tr("No force fields yet. Add one, or type here.")
                              : document.plugins().fieldNotation() == nullptr
                                  ? tr("The plugin for forces is missing.")
                                  : tr("Select a prop, an inhabitant, a species or the world."));
    if (const QString text = QString::fromStdString(stored.value_or(""));
        text != text_->toPlainText()) {
        const QSignalBlocker quiet(text_);
        text_->setPlainText(text);
    }
    reanalyse();
}

void ForcePanel::reanalyse() {
    analysis_ = storedText()
                    ? analyseForces(bench_.document, selection_, text_->toPlainText().toStdString())
                    : ForceAnalysis();
    text_->annotate(analysis_);
    const int before = plotted_->currentIndex();
    plotted_->clear();
    for (const FieldCurve& curve : analysis_.curves) {
        plotted_->addItem(QString::fromStdString(curve.field));
    }
    plotted_->setCurrentIndex(std::min(std::max(before, 0), plotted_->count() - 1));
    plotAtCursor();
    showError();
}

/// A half-typed line would drop a ball through the floor, so a running world only gets text without
/// errors.
void ForcePanel::applyTyping() {
    reanalyse();
    if (!bench_.playController.isRunning() || !hasErrors(analysis_.faults)) {
        store();
    }
}

void ForcePanel::store() {
    const std::string text = text_->toPlainText().toStdString();
    if (!std::exchange(dirty_, false) || storedText().value_or(text) == text) {
        return;
    }
    Document& document = bench_.document;
    typingGesture_ = typingGesture_ != 0 ? typingGesture_ : document.beginGesture();
    // An empty text is stored only where it overrides the species' text.
    const bool inherits =
        editTargetOf(document.world(), selection_).inherited(forcesPath()) != nullptr;
    document.commit(setValue(document.world(), {&selection_, 1}, forcesPath(),
                             text.empty() && !inherits ? std::nullopt : std::optional<Value>(text),
                             say("Change the forces of {}")),
                    typingGesture_);
}

void ForcePanel::plotAtCursor() {
    const int line = text_->textCursor().blockNumber() + 1;
    const auto onLine = [&](const FieldCurve& curve) {
        return analysis_.definesCurve(curve) && curve.line == line;
    };
    if (const auto found = std::ranges::find_if(analysis_.curves, onLine);
        found != analysis_.curves.end() && !onLine(plot_->curve())) {
        plotted_->setCurrentIndex(static_cast<int>(found - analysis_.curves.begin()));
    }
}

void ForcePanel::showError() {
    QString words;
    if (!analysis_.faults.empty()) {
        const Diagnostic& first = analysis_.faults.front();
        words = tr("Line %1, column %2: %3")
                    .arg(first.mark.line)
                    .arg(first.mark.column)
                    .arg(QString::fromStdString(first.message));
    } else if (bench_.playController.isRunning() &&
               !bench_.playController.inspection().clampWarnings.empty()) {
        words = tr("In this play, %1")
                    .arg(QString::fromStdString(
                        bench_.playController.inspection().clampWarnings.back().message));
    }
    errorLabel_->setText(words);
    errorLabel_->setVisible(!words.isEmpty());
}

} // namespace populace
