#include "panels/studio/gaits_panel.h"

#include "bodies/motion/playback_error.h"
#include "core/language.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/gait_assignment.h"
#include "panels/properties/value_editors.h"
#include "panels/studio/coverage_plot.h"
#include "schema/describe.h"
#include "world/inheritance.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <set>

namespace populace {
namespace {

QString namesOf(std::span<const std::string> ids) {
    constexpr std::size_t mostNamed = 60;
    QStringList names;
    for (const std::string& id : ids.first(std::min(ids.size(), mostNamed))) {
        names.push_back(toQString(id));
    }
    return names.join(", ") + (ids.size() > mostNamed ? ", …" : "");
}

/// Of its steady walks, or runs, straight ahead.
std::optional<std::pair<float, float>> speedRangeOf(const MotionDatabase& set, bool runs) {
    std::optional<std::pair<float, float>> range;
    for (const MotionDatabase::Cycle& cycle : set.cycles()) {
        if (const float speed = cycle.velocity.y;
            cycle.isRun == runs && speed > std::abs(cycle.velocity.x)) {
            range = {std::min(range ? range->first : speed, speed),
                     std::max(range ? range->second : speed, speed)};
        }
    }
    return range;
}

/// A line for each kind of movement, which says where it comes from.
QStringList sourcesOf(const Animation& animation, const Gaits& gaits) {
    const QString stock = tr("the stock motion");
    const QString takes = tr("the takes");
    const MotionDatabase* set = gaits.set;
    const auto travelBy = [&](const MotionDatabase* own, const std::string& clip, bool runs) {
        const auto range = set != nullptr ? speedRangeOf(*set, runs) : std::nullopt;
        return own != nullptr ? toQString(clip)
               : range        ? tr("the takes, at %L1 to %L2 m/s")
                             .arg(range->first, 0, 'f', 1)
                             .arg(range->second, 0, 'f', 1)
                       : stock;
    };
    const auto by = [&](const MotionDatabase* used, const std::string& clip) {
        return used == nullptr ? stock : used == set ? takes : toQString(clip);
    };
    return {tr("Walking: %1").arg(travelBy(gaits.walk, animation.walk, false)),
            tr("Running: %1").arg(travelBy(gaits.run, animation.run, true)),
            tr("Starting: %1")
                .arg(set == nullptr     ? stock
                     : set->hasStarts() ? takes
                                        : tr("a blend into a stride")),
            tr("Stopping: %1").arg(set != nullptr && set->hasStops() ? takes : stock),
            tr("Standing: %1").arg(by(gaits.forStanding(), animation.idle)),
            tr("Turning on the spot: %1").arg(by(gaits.forTurning(), animation.turn)),
            tr("Side-steps: %1").arg(set != nullptr && set->covers({0.5F, 0}) ? takes : stock)};
}

QString reportOn(const Animation& animation, const Motion& limits, ClipCache& clipCache) {
    const Gaits gaits = clipCache.gaitsOf(animation);
    QStringList lines = sourcesOf(animation, gaits);
    if (!gaits.isEmpty()) {
        const FitError error = measureGaitError(gaits, {humanoid()}, limits.maxSpeed);
        lines << tr("Foot slide: %L1 cm/s").arg(100 * error.footSlide, 0, 'f', 1);
    }
    std::vector<std::string> used;
    std::vector<std::string> unusable;
    for (const std::string& id : animation.locomotion) {
        (clipCache.database({&id, 1}, GaitUse::Set) != nullptr ? used : unusable).push_back(id);
    }
    if (!used.empty()) {
        lines << tr("Takes (%L1): %2").arg(used.size()).arg(namesOf(used));
    }
    if (!unusable.empty()) {
        lines << tr("Left out, since they hold no locomotion: %1").arg(namesOf(unusable));
    }
    return lines.join('\n');
}

} // namespace

GaitsPanel::GaitsPanel(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench), species_(new NoWheelComboBox),
      assign_(new QPushButton(tr("Assign Captured Gaits"))), plot_(new CoveragePlot),
      report_(new QPlainTextEdit) {
    species_->setObjectName("gaitSpecies");
    species_->setAccessibleName(tr("The species whose gaits are shown"));
    assign_->setObjectName("castGaits");
    assign_->setToolTip(
        tr("Gives the species every clip of the world in which someone walks or runs."));
    report_->setObjectName("gaitReport");
    report_->setAccessibleName(tr("Where the species' movement comes from"));
    report_->setPlaceholderText(tr("There is no humanoid species yet."));
    report_->setReadOnly(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->addWidget(species_);
    column->addWidget(assign_);
    column->addWidget(plot_);
    column->addWidget(report_, 1);

    connect(species_, &QComboBox::activated, this, &GaitsPanel::refresh);
    connect(assign_, &QPushButton::clicked, this, &GaitsPanel::assign);
}

void GaitsPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const World& world = bench_.document.world();
    const QVariant chosen = species_->currentData();
    species_->clear();
    for (const std::string& id : humanoidSpeciesOf(world)) {
        species_->addItem(withNames(id), toQString(id));
    }
    species_->setCurrentIndex(std::max(species_->findData(chosen), 0));
    assign_->setEnabled(species_->count() > 0);

    const auto species =
        resolve<Species>(inheritedValues(world, species_->currentData().toString().toStdString()));
    std::vector<LocomotionSet> sets = species.animation.locomotionSets;
    if (sets.empty() || !species.animation.locomotion.empty()) {
        sets = {{1, species.animation.locomotion}};
    }
    ClipCache& clipCache = bench_.sceneSync.sceneRenderer().retargetCache().clips();
    std::set<const MotionDatabase*> databases;
    QStringList reports;
    for (const LocomotionSet& set : sets) {
        Animation animation = species.animation;
        animation.locomotion = set.takes;
        const auto [takes, idle, turn, walk, run] = clipCache.gaitsOf(animation);
        databases.insert({takes, idle, turn, walk, run});
        reports << (sets.size() > 1 ? tr("Set %L1").arg(reports.size() + 1) + '\n' : QString()) +
                       reportOn(animation, species.motion, clipCache);
    }
    databases.erase(nullptr);
    plot_->plot(std::vector(databases.begin(), databases.end()), species.motion);
    report_->setPlainText(species_->count() > 0 ? reports.join("\n\n") : QString());
}

void GaitsPanel::assign() {
    Document& document = bench_.document;
    const GaitChoice choice =
        chooseGaits(document.project(), bench_.sceneSync.sceneRenderer().retargetCache().clips());
    if (choice.sets.empty() && choice.idle.empty()) {
        report_->setPlainText(
            tr("Nobody walks, runs or idles in any clip. Import some takes, or use Assign To."));
        return;
    }
    document.commit(
        assignGaits(document.world(), species_->currentData().toString().toStdString(), choice));
    refresh();
    if (!choice.leftOut.empty()) {
        report_->setPlainText(report_->toPlainText() + "\n\n" +
                              tr("Not chosen: %1").arg(namesOf(choice.leftOut)));
    }
}

} // namespace populace
