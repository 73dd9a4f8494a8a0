#include "shell/level_bar.h"

#include "shell/actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QProgressBar>

namespace populace {
namespace {

/// A floor is cut this far above it, which is over people's heads and under the lintels of doors.
constexpr float cutAboveFloor = 1.9F;
/// A floor that is nearer than this under the cut is not the one that is edited.
constexpr float leastCutAboveFloor = 0.3F;

} // namespace

LevelBar::LevelBar(Workbench& bench)
    : bench_(bench), progress_(new QProgressBar), list_(new QComboBox),
      cuts_(new QCheckBox(tr("Cutaway"))), height_(new QDoubleSpinBox) {
    progress_->setObjectName("levelProgress");
    progress_->setFormat(tr("Preparing the level: %p%"));
    progress_->setMinimumWidth(fontMetrics().horizontalAdvance(progress_->format()) + 40);
    list_->setObjectName("floors");
    list_->setAccessibleName(tr("The floor that the views show and edit"));
    list_->setToolTip(list_->accessibleName());
    list_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    cuts_->setObjectName("cutaway");
    cuts_->setToolTip(tr("Hide everything above a height"));
    height_->setObjectName("cutawayHeight");
    height_->setAccessibleName(tr("Cutaway height"));
    height_->setSuffix(' ' + tr("m"));
    height_->setRange(-999, 999);
    height_->setDecimals(1);
    height_->setSingleStep(0.5);
    height_->setValue(cutAboveFloor);
    height_->setKeyboardTracking(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{progress_, list_, cuts_, height_}) {
        row->addWidget(part);
    }

    // The list has "All floors" first, and then the floors from the top down.
    connect(list_, &QComboBox::activated, this,
            [this](int item) { showFloor(floors().size() - static_cast<std::size_t>(item)); });
    connect(cuts_, &QCheckBox::clicked, this,
            [this](bool on) { cutAt(on ? static_cast<float>(height_->value()) : Cutaway::none); });
    connect(height_, &QDoubleSpinBox::valueChanged, this,
            [this](double height) { cutAt(static_cast<float>(height)); });
    connect(&bench.toolbox, &Toolbox::changed, this, &LevelBar::showCutaway);
    connect(&bench.document, &Document::replaced, this, [this] {
        cutAt(Cutaway::none);
        listFloors();
    });
    connect(&bench.document, &Document::layoutUpdated, this, [this] {
        if (floors() != listed_) {
            listFloors();
        }
    });
    connect(&bench.document.layoutUpdater(), &LayoutUpdater::progressChanged, this,
            &LevelBar::showProgress);
    listFloors();
    showProgress();
}

void LevelBar::fillMenu(QMenu* menu) {
    addCommand(menu, "floorUp", tr("Floor &Up"), tr("Ctrl+PgUp"),
               [this] { showFloor(shownFloor() + 1); });
    addCommand(menu, "floorDown", tr("Floor &Down"), tr("Ctrl+PgDown"), [this] {
        // A world with no storeys has none listed, and is cut above its ground.
        floors().empty() ? cutAt(cutAboveFloor)
                         : showFloor(std::max<std::size_t>(shownFloor(), 1) - 1);
    });
    addCommand(menu, "allFloors", tr("&All Floors"), {}, [this] { cutAt(Cutaway::none); });
}

void LevelBar::showFloor(std::size_t index) {
    cutAt(index < floors().size() ? floors()[index] + cutAboveFloor : Cutaway::none);
}

std::size_t LevelBar::shownFloor() const {
    const Cutaway& cutaway = bench_.toolbox.cutaway();
    return cutaway.isOn()
               ? static_cast<std::size_t>(std::ranges::lower_bound(floors(), cutaway.floor) -
                                          floors().begin())
               : floors().size();
}

void LevelBar::cutAt(float height) {
    Cutaway cutaway{height};
    if (cutaway.isOn() && !floors().empty()) {
        const auto above = std::ranges::upper_bound(floors(), height - leastCutAboveFloor);
        cutaway.floor = above == floors().begin() ? *above : *std::prev(above);
    }
    bench_.toolbox.setCutaway(cutaway);
}

void LevelBar::listFloors() {
    listed_ = floors();
    list_->clear();
    for (const float floor : listed_) {
        list_->insertItem(0,
                          tr("Floor at %L1 m").arg(std::round(floor * 10) / 10 + 0.0, 0, 'f', 1));
    }
    list_->insertItem(0, tr("All floors"));
    list_->setEnabled(!listed_.empty());
    cutAt(bench_.toolbox.cutaway().height);
    showCutaway();
}

void LevelBar::showCutaway() {
    const Cutaway& cutaway = bench_.toolbox.cutaway();
    list_->setCurrentIndex(static_cast<int>(floors().size() - shownFloor()));
    cuts_->setChecked(cutaway.isOn());
    if (cutaway.isOn()) {
        const QSignalBlocker silence(height_);
        height_->setValue(cutaway.height);
    }
}

void LevelBar::showProgress() {
    const std::optional<int> percent = bench_.document.layoutUpdater().progress();
    progress_->setVisible(percent.has_value());
    progress_->setValue(percent.value_or(0));
}

} // namespace populace
