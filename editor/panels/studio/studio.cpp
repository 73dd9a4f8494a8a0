#include "panels/studio/studio.h"

#include "bodies/motion/playback_error.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/authoring.h"
#include "operations/clip_assignment.h"
#include "operations/gene_editing.h"
#include "panels/icons.h"
#include "panels/placeholder_view.h"
#include "panels/properties/value_editors.h"
#include "panels/studio/bone_editor.h"
#include "panels/studio/clip_list.h"
#include "panels/studio/clip_preview.h"
#include "panels/studio/clip_summary.h"
#include "panels/studio/clip_timeline.h"
#include "panels/studio/gaits_panel.h"
#include "retarget/loop.h"
#include "schema/describe.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QTextDocument>
#include <QTreeWidget>

namespace populace {

Studio::Studio(Workbench& bench, QWidget* parent)
    : QStackedWidget(parent), bench_(bench), clipSession_(bench.document),
      clips_(new ClipList(bench.document)), frame_(new QSpinBox), bodies_(new NoWheelComboBox),
      preview_(new ClipPreview(clipSession_, bench.sceneSync)), summary_(new QLabel),
      ranking_(new WithPlaceholder<QTreeWidget>(tr("Choose a species or the stock body above."))),
      gaits_(new GaitsPanel(bench)) {
    setObjectName("studio");
    auto* empty = new QLabel(
        tr("There is no clip yet. Drop motion capture on the window, or a whole folder of it."));
    empty->setAlignment(Qt::AlignCenter);
    empty->setWordWrap(true);
    addWidget(empty);
    summary_->setObjectName("facts");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);

    auto* middle = new QSplitter;
    middle->addWidget(clips_);
    middle->addWidget(preview_);
    middle->addWidget(makeTabs());
    middle->setStretchFactor(1, 1);
    middle->setCollapsible(1, false);
    const int letter = fontMetrics().averageCharWidth();
    middle->setSizes({24 * letter, 60 * letter, 40 * letter});
    auto* layout = new QVBoxLayout(widget(addWidget(new QWidget)));
    layout->setContentsMargins(2, 3, 2, 2);
    layout->setSpacing(4);
    layout->addLayout(makeBar());
    layout->addWidget(middle, 1);
    layout->addWidget(new ClipTimeline(bench.document, clipSession_));
    layout->addWidget(summary_);

    connect(&clipSession_, &ClipEditSession::changed, this, &Studio::refresh);
    connect(&clipSession_, &ClipEditSession::playheadMoved, this, &Studio::showFrame);
    connect(&bench.document, &Document::changed, this, [this](Changes changes) {
        if (!changes.assets) {
            refresh();
        }
    });
}

QWidget& Studio::preview() const {
    return *preview_;
}

QLayout* Studio::makeBar() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& label) {
        auto* button = new QPushButton(label);
        button->setObjectName(name);
        row->addWidget(button);
        return button;
    };
    const auto addMenu = [&](const char* name, const QString& label, void (Studio::*fill)(QMenu&)) {
        auto* menu = new QMenu(this);
        menu->setObjectName(name);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
            qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            menu->clear();
            (this->*fill)(*menu);
        });
        addButton("", label)->setMenu(menu);
    };
    QPushButton* play = addButton("playClip", tr("Play"));
    connect(play, &QPushButton::clicked, this,
            [this] { clipSession_.setPlaying(!clipSession_.isPlaying()); });
    const auto showPlaying = [this, play] {
        play->setText(clipSession_.isPlaying() ? tr("Pause") : tr("Play"));
        play->setIcon(iconNamed(clipSession_.isPlaying() ? "pause" : "play"));
    };
    connect(&clipSession_, &ClipEditSession::playheadMoved, play, showPlaying);
    showPlaying();
    frame_->setObjectName("clipFrame");
    frame_->setAccessibleName(tr("Frame"));
    frame_->setKeyboardTracking(false);
    bodies_->setObjectName("bodies");
    bodies_->setAccessibleName(tr("Preview body"));
    row->addWidget(new QLabel(frame_->accessibleName()));
    row->addWidget(frame_);
    row->addWidget(new QLabel(tr("on")));
    row->addWidget(bodies_, 1);
    connect(frame_, &QSpinBox::valueChanged, this, [this](int frame) {
        clipSession_.setSeconds(clipSession_.openClip()->secondsAt(frame));
    });
    connect(bodies_, &QComboBox::activated, this, [this] {
        showBodies();
        rankBodies();
    });
    addMenu("loops", tr("Loop"), &Studio::fillLoopMenu);
    addMenu("music", tr("Fit to Music"), &Studio::fillMusicMenu);
    addMenu("casting", tr("Assign To"), &Studio::fillAssignMenu);
    connect(addButton("exportClip", tr("Export…")), &QPushButton::clicked, this,
            &Studio::exportRequested);
    return row;
}

QWidget* Studio::makeTabs() {
    ranking_->setObjectName("ranking");
    ranking_->setAccessibleName(tr("Extreme body shapes, worst first"));
    ranking_->setToolTip(tr("Extreme body shapes, worst first. Click one to preview it."));
    ranking_->setHeaderLabels({tr("Body"), tr("cm/s"), tr("cm")});
    ranking_->headerItem()->setToolTip(1, tr("Foot slide"));
    ranking_->headerItem()->setToolTip(2, tr("How far a sole goes under the floor"));
    ranking_->setRootIsDecorated(false);
    ranking_->header()->setStretchLastSection(false);
    ranking_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ranking_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(ranking_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr) {
            preview_->setBodies({ranked_.at(item->data(0, Qt::UserRole).toUInt())});
        }
    });

    auto* tabs = new QTabWidget;
    tabs->setObjectName("studioTabs");
    tabs->setAccessibleName(tr("Bones, bodies and gaits"));
    tabs->addTab(new BoneEditor(clipSession_), tr("Bones"));
    tabs->addTab(ranking_, tr("Bodies"));
    tabs->addTab(gaits_, tr("Gaits"));
    connect(tabs, &QTabWidget::currentChanged, this, &Studio::rankBodies);
    return tabs;
}

void Studio::setShown(bool shown) {
    shown_ = shown;
    refresh();
    clipSession_.setPlaying(false);
}

void Studio::refresh() {
    const ClipEditSession::OpenClip* openClip = shown_ ? clipSession_.openClip() : nullptr;
    setCurrentIndex(openClip != nullptr ? 1 : 0);
    if (openClip == nullptr) {
        return;
    }
    clips_->refresh(openClip->entry.id);
    showFrame();
    listBodies();
    showBodies();
    rankBodies();
    gaits_->refresh();
}

void Studio::showFrame() {
    if (const ClipEditSession::OpenClip* openClip = shown_ ? clipSession_.openClip() : nullptr) {
        const QSignalBlocker quiet(frame_);
        frame_->setRange(openClip->frameAt(openClip->from()), openClip->frameAt(openClip->to()));
        frame_->setSuffix(" / " + QLocale().toString(openClip->frameAt(openClip->seconds())));
        frame_->setValue(openClip->frameAt(clipSession_.seconds()));
    }
}

FitError Studio::playbackErrorOn(const Profile& body) const {
    RetargetCache& cache = bench_.sceneSync.sceneRenderer().retargetCache();
    const Mocap* mocap = cache.clips().mocap(clipSession_.openClip()->entry.id);
    return mocap != nullptr ? measurePlaybackError(
                                  *mocap, {cache.humanoidOf(body), body.genes, body.body.stature()})
                            : FitError();
}

void Studio::listBodies() {
    const QVariant chosen = bodies_->currentData();
    bodies_->clear();
    bodies_->addItem(tr("short and tall"), "");
    for (const Kind kind : {Kind::Species, Kind::Character}) {
        for (const auto& [handle, record] : bench_.document.world().all(kind)) {
            bodies_->addItem(withNames(record->text(idKey)), toQString(record->text(idKey)));
        }
    }
    bodies_->setCurrentIndex(std::max(bodies_->findData(chosen), 0));
}

std::string Studio::character() const {
    const std::string id = bodies_->currentData().toString().toStdString();
    return bench_.document.world().find(Kind::Character, id) != nullptr ? id : "";
}

/// The summary gives the error of whichever of the bodies slides more.
void Studio::showBodies() {
    Roster bodies;
    if (character().empty()) {
        const auto extremes = extremeProfiles(bench_.document.world(),
                                              bodies_->currentData().toString().toStdString());
        bodies = {extremes.front().second, extremes.back().second};
    } else {
        Record traits;
        setAt(traits, PropertyPath{keyOf<&Traits::looks, Species>(), keyOf<&Looks::character>()},
              character());
        bodies = {sampleProfile(traits, Random())};
    }
    FitError worst;
    for (const Profile& body : bodies) {
        worst = std::ranges::max(worst, playbackErrorOn(body), {}, &FitError::footSlide);
    }
    summary_->setText(clipSummary(*clipSession_.openClip(), worst));
    preview_->setBodies(std::move(bodies));
}

void Studio::rankBodies() {
    ranking_->clear();
    ranked_.clear();
    const ClipEditSession::OpenClip* openClip =
        ranking_->isVisible() ? clipSession_.openClip() : nullptr;
    if (openClip == nullptr || !openClip->fit || !character().empty()) {
        return;
    }
    std::multimap<float, QTreeWidgetItem*, std::greater<>> rows;
    for (const auto& [words, body] : extremeProfiles(
             bench_.document.world(), bodies_->currentData().toString().toStdString())) {
        const FitError found = playbackErrorOn(body);
        auto* item = new QTreeWidgetItem({toQString(words),
                                          QLocale().toString(100 * found.footSlide, 'f', 1),
                                          QLocale().toString(100 * found.floorDepth, 'f', 1)});
        item->setData(0, Qt::UserRole, static_cast<uint>(ranked_.size()));
        item->setToolTip(0, Qt::convertFromPlainText(toQString(words)));
        ranked_.push_back(body);
        rows.emplace(found.footSlide + found.floorDepth, item);
    }
    for (const auto& [badness, item] : rows) {
        ranking_->addTopLevelItem(item);
    }
}

void Studio::fillLoopMenu(QMenu& menu) {
    const ClipEditSession::OpenClip& openClip = *clipSession_.openClip();
    for (const LoopPoints& loop :
         openClip.fit ? findLoopPoints(openClip.fit->clip) : std::vector<LoopPoints>()) {
        menu.addAction(tr("%L1 to %L2 s, with a loop error of %L3°")
                           .arg(loop.from, 0, 'f', 2)
                           .arg(loop.to, 0, 'f', 2)
                           .arg(degrees(loop.seamError), 0, 'f', 1),
                       this, [this, loop] { clipSession_.trim(loop.from, loop.to); });
    }
    const QString whole = openClip.fit
                              ? tr("The whole clip, with a loop error of %L1°")
                                    .arg(degrees(seamErrorOf(openClip.fit->clip)), 0, 'f', 1)
                              : tr("The Whole Clip");
    menu.addAction(whole, this,
                   [this] { clipSession_.trim(0, clipSession_.openClip()->seconds()); });
}

void Studio::fillMusicMenu(QMenu& menu) {
    for (const auto& [handle, record] : bench_.document.world().all(Kind::Sound)) {
        const std::string sound = record->text(idKey);
        menu.addAction(toQString(sound).replace('&', "&&"), this, [this, sound] {
            const std::string clip = clipSession_.openClip()->entry.id;
            const Result<double> tempo = fitClipToMusic(bench_.document, clip, sound);
            Q_EMIT messagePosted(tempo
                                     ? tr("The music has %L1 beats a minute. The clip now plays at "
                                          "%L2 times its speed.")
                                           .arg(*tempo, 0, 'f', 1)
                                           .arg(clipSession_.openClip()->entry.cut.speed, 0, 'f', 3)
                                     : tr("The clip was not fitted: %1.")
                                           .arg(toQString(tempo.diagnostics().front().message)));
        });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("There is no sound yet. Drop one on the window."))->setEnabled(false);
    }
}

/// Lists the selected entity, each species, and the first few single agents.
void Studio::fillAssignMenu(QMenu& menu) {
    constexpr std::size_t maxListed = 30;
    Document& document = bench_.document;
    const std::string clip = clipSession_.openClip()->entry.id;
    for (const PartnerClip& found : partnerClipsOf(document.project(), clip)) {
        const std::string& partner = found.id;
        menu.addAction(tr("A New Couple, with %1").arg(toQString(partner).replace('&', "&&")), this,
                       [&document, clip, partner] { addCouple(document, clip, partner, Vec3(0)); });
    }
    Selections players(document.selection().hasTraits() ? 1 : 0, document.selection());
    for (const Kind kind : {Kind::Species, Kind::Agent}) {
        for (const auto& [handle, record] : document.world().all(kind)) {
            if (players.size() < maxListed && Selection{handle} != document.selection()) {
                players.push_back({handle});
            }
        }
    }
    for (const EditTarget& player : editTargetsOf(document.world(), players)) {
        QMenu* parts =
            menu.addMenu(withNames(idOf(document.world(), player.selection())).replace('&', "&&"));
        for (const ClipSlot& part : clipSlotsOf(player, document.plugins().catalogue())) {
            parts->addAction(toQString(part.label), this, [&document, player, part, clip] {
                document.commit(assignClip(document.world(), player, part, clip));
                document.select(player.selection());
            });
        }
    }
    if (players.empty()) {
        menu.addAction(tr("There is no inhabitant or species yet"))->setEnabled(false);
    }
}

} // namespace populace
