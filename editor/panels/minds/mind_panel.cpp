#include "panels/minds/mind_panel.h"

#include "core/language.h"
#include "document/names.h"
#include "operations/authoring.h"
#include "panels/minds/fuzzy_editor.h"
#include "panels/minds/machine_editor.h"
#include "panels/minds/network_editor.h"
#include "panels/minds/part_form.h"
#include "panels/minds/planner_editor.h"
#include "panels/minds/step_list.h"
#include "schema/lookup.h"
#include "sim/minds/compiled_mind.h"
#include "sim/state.h"
#include "world/mind.h"
#include "world/operations.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace populace {
namespace {

PropertyPath mindPath() {
    return {keyOf<&Traits::mind, Agent>()};
}

Record newDesign(const std::string& kind) {
    Record design{{{kindKey, kind}}};
    if (kind == "network") {
        List senses;
        for (const std::string sense : {"ahead", "left", "speed_ahead", "speed_left"}) {
            senses.emplace_back(sense + "(avatars)");
        }
        design.set("senses", senses);
        design.set("hidden", List{8.0});
    }
    return design;
}

bool mindRunsMind(const Document& document, const std::string& outer, const std::string& inner) {
    return std::ranges::any_of(
        document.layout().state().minds.compiledMinds,
        [&](const auto& mind) { return mind->id() == outer && mind->runs(inner); });
}

QLabel* newNote(const char* name) {
    auto* note = new QLabel;
    note->setObjectName(name);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setAlignment(Qt::AlignTop);
    note->setFixedHeight(2 * note->fontMetrics().lineSpacing() + 2);
    return note;
}

} // namespace

MindPanel::MindPanel(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench), draft_(bench), minds_(new NoWheelComboBox),
      give_(new QPushButton(tr("Assign to Selection"))),
      settingsButton_(new QPushButton(tr("Settings and Variables"))),
      delete_(new QPushButton(tr("Delete Mind"))), columns_(new QSplitter),
      editors_{{"machine", new MachineEditor(draft_)},
               {"fuzzy", new FuzzyEditor(draft_)},
               {"planner", new PlannerEditor(draft_)},
               {"network", new NetworkEditor(draft_)}},
      steps_(new StepList(draft_)), form_(new PartForm(draft_)), thought_(newNote("thought")),
      faults_(newNote("mindFaults")),
      placeholder_(new QLabel(
          tr("There are no minds yet. Select an inhabitant or a species, and press New Mind."))) {
    setObjectName("minds");
    QList<int> widths;
    for (const auto& [kind, editor] : editors_) {
        columns_->addWidget(editor);
        widths << 760;
    }
    columns_->addWidget(steps_);
    columns_->addWidget(form_);
    columns_->addWidget(placeholder_);
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setWordWrap(true);
    placeholder_->setForegroundRole(QPalette::PlaceholderText);
    columns_->setChildrenCollapsible(false);
    columns_->setSizes(widths << 330 << 370 << 370);
    // Side by side, until the first refresh, they would widen the window beyond the screen.
    for (const auto& [kind, editor] : editors_) {
        editor->hide();
    }
    faults_->setStyleSheet("color: #d0503c");
    auto* notes = new QHBoxLayout;
    notes->addWidget(thought_, 1);
    notes->addWidget(faults_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 0);
    layout->setSpacing(4);
    layout->addLayout(makeHeader());
    layout->addWidget(columns_, 1);
    layout->addLayout(notes);

    connect(&draft_, &MindDraft::changed, this, &MindPanel::refresh);
    connect(&draft_, &MindDraft::thoughtChanged, this, &MindPanel::refreshLive);
    connect(&bench.document, &Document::layoutUpdated, this, &MindPanel::refresh);
    connect(&bench.document, &Document::selectionChanged, this, &MindPanel::followSelection);
}

MindPanel::~MindPanel() {
    shown_ = false;
    delete columns_;
}

QLayout* MindPanel::makeHeader() {
    auto* create = new QPushButton(tr("New Mind"));
    create->setToolTip(tr("Creates a mind and assigns it to the selected inhabitants or species."));
    create->setMenu(new QMenu(create));
    create->menu()->setToolTipsVisible(true);
    for (const Extension* kind :
         bench_.document.plugins().catalogue().extensionsFor(rowOf<&Mind::runs>())) {
        create->menu()
            ->addAction(QString::fromStdString(kind->name.label), this,
                        [this, key = kind->name.key] { this->create(key); })
            ->setToolTip(QString::fromStdString(kind->help));
    }
    minds_->setAccessibleName(tr("The mind to edit"));
    minds_->setMinimumWidth(fontMetrics().averageCharWidth() * 30);
    auto* row = new QHBoxLayout;
    for (const auto& [name, widget] :
         std::initializer_list<std::pair<const char*, QWidget*>>{{"chosen", minds_},
                                                                 {"new", create},
                                                                 {"give", give_},
                                                                 {"whole", settingsButton_},
                                                                 {"delete", delete_}}) {
        widget->setObjectName(QString("minds.") + name);
        row->addWidget(widget);
    }
    row->addStretch();
    Document& document = bench_.document;
    connect(minds_, &QComboBox::activated, this, [this, &document] {
        draft_.open(document.world().handleOf(minds_->currentData().toString().toStdString()));
    });
    connect(give_, &QPushButton::clicked, this, [this, &document] {
        document.commit(setValue(document.world(), assignableSelections(), mindPath(), draft_.id(),
                                 say("Assign a mind to {}")));
    });
    connect(settingsButton_, &QPushButton::clicked, this, [this] { draft_.choose({}); });
    connect(delete_, &QPushButton::clicked, this, [this, &document] {
        document.commit(removalTransaction(document, Selections{{draft_.handle().value()}}));
    });
    return row;
}

Selections MindPanel::assignableSelections() const {
    Selections selections = bench_.document.selections();
    std::erase_if(selections, [](const Selection& one) { return !one.hasTraits(); });
    return selections;
}

void MindPanel::create(const std::string& kind) {
    const World& world = bench_.document.world();
    const std::string id = IdMaker(world, unseededRandom()).next(Kind::Mind, kind);
    Transaction adding =
        addEntity(world, Kind::Mind, {{{idKey, id}, {keyOf<&Mind::runs>(), newDesign(kind)}}});
    std::ranges::copy(setValue(world, assignableSelections(), mindPath(), id, "").edits,
                      std::back_inserter(adding.edits));
    if (bench_.document.commit(adding)) {
        draft_.open(adding.edits.front().handle);
    }
}

void MindPanel::followSelection() {
    const Selection& selection = bench_.document.selection();
    const World& world = bench_.document.world();
    if (selection.handle.kind == Kind::Mind) {
        draft_.open(selection.handle);
        Q_EMIT showRequested();
    } else if (selection.hasTraits() && !world.all(Kind::Mind).empty()) {
        const EditTarget editTarget = editTargetOf(world, selection);
        if (const Value* mind = editTarget.effective({}, mindPath());
            mind != nullptr &&
            !mindRunsMind(bench_.document, std::get<std::string>(*mind), draft_.id())) {
            draft_.open(world.handleOf(std::get<std::string>(*mind)));
        }
    }
    refresh();
}

void MindPanel::setShown(bool shown) {
    shown_ = shown;
    refresh();
}

void MindPanel::refresh() {
    const Document& document = bench_.document;
    bench_.playController.watchMind(shown_ ? draft_.id() : "");
    if (!shown_) {
        return;
    }
    minds_->clear();
    for (const auto& [handle, record] : document.world().all(Kind::Mind)) {
        minds_->addItem(withNames(record->text(idKey)),
                        QString::fromStdString(record->text(idKey)));
    }
    minds_->setCurrentIndex(minds_->findData(QString::fromStdString(draft_.id())));
    const bool any = draft_.handle().has_value();
    for (QWidget* part : std::initializer_list<QWidget*>{minds_, settingsButton_, delete_}) {
        part->setEnabled(any);
    }
    give_->setEnabled(any && !assignableSelections().empty());
    // Widgets are hidden before others are shown, or the window would grow to hold both for a
    // moment.
    const bool stepped = any && draft_.kind() != "network";
    steps_->setVisible(stepped && !steps_->isHidden());
    QWidget* wanted = nullptr;
    for (const auto& [kind, editor] : editors_) {
        if (kind == draft_.kind() && document.plugins().findMind(kind) != nullptr) {
            wanted = editor;
        } else {
            editor->hide();
        }
    }
    if (wanted != nullptr) {
        wanted->show();
    }
    steps_->setVisible(stepped);
    form_->setVisible(any);
    placeholder_->setVisible(!any);
    form_->refresh();
    QStringList faults;
    for (const Diagnostic& fault : document.layout().state().minds.faults) {
        if (fault.entity == draft_.id()) {
            faults << QString::fromStdString(fault.message);
        }
    }
    faults_->setText(faults.join('\n'));
    faults_->setVisible(!faults.isEmpty());
    refreshLive();
}

void MindPanel::refreshLive() {
    if (!shown_) {
        return;
    }
    for (const auto& [kind, editor] : editors_) {
        if (kind == draft_.kind() && !editor->isHidden()) {
            editor->refresh();
        }
    }
    steps_->refresh();
    const Thought* thought = draft_.thought();
    thought_->setText(thought != nullptr
                          ? QString::fromStdString(bench_.playController.inspection().thinker +
                                                   ' ' + thought->text)
                      : !draft_.handle() ? QString()
                      : bench_.playController.isRunning()
                          ? tr("Nobody is running this mind now.")
                          : tr("During play, the active part is highlighted here."));
}

} // namespace populace
