#include "document/layout_updater.h"

#include "document/floor_list.h"
#include "sim/phases/path_planning.h"
#include "sim/setup/instantiate.h"
#include "sim/state.h"
#include "world/members.h"
#include <QDeadlineTimer>

namespace populace {
namespace {

constexpr std::chrono::milliseconds rebuildDelay(300);
/// A world with up to this many inhabitants is laid out on the UI thread, between two frames.
constexpr std::size_t maxSynchronousInhabitants = 4000;

bool isLarge(const World& world) {
    std::size_t inhabitants = world.all(Kind::Agent).size();
    for (const auto& [handle, population] : world.all(Kind::Population)) {
        inhabitants += highestMemberNumber(resolveWithoutTweaks(*population));
    }
    // A rough count of the slots. Filling the ways through a level needs its navigation mesh.
    constexpr float usualTripSeconds = 150;
    for (const auto& [handle, record] : world.all(Kind::Source)) {
        const auto source = resolve<CrowdSource>(*record);
        if (source.filled && !world.all(Kind::Model).empty()) {
            return true;
        }
        inhabitants +=
            source.limit.value_or(static_cast<std::uint32_t>(source.rate * usualTripSeconds));
    }
    for (const auto& [handle, record] : world.all(Kind::Walkway)) {
        const auto walkway = resolve<Walkway>(*record);
        inhabitants += static_cast<std::size_t>(walkway.density * walkway.width * walkway.length());
    }
    return inhabitants > maxSynchronousInhabitants;
}

} // namespace

LayoutUpdater::LayoutUpdater(const Project& project, const Plugins& plugins)
    : project_(project), plugins_(plugins) {
    debounce_.setSingleShot(true);
    worker_.setMaxThreadCount(1);
    connect(&debounce_, &QTimer::timeout, this, &LayoutUpdater::rebuildInBackground);
}

LayoutUpdater::~LayoutUpdater() {
    ++revision_; // Cancels the work that the pool is about to wait for.
}

const Layout& LayoutUpdater::layout() const {
    if (!layout_ && lacksColliders()) {
        Project quick = project_;
        for (const ColliderUse& use : unbuiltColliders_) {
            quick.assets.erase(use.model);
        }
        layout_ = buildSceneryLayout(quick, plugins_);
    } else if (!layout_) {
        layout_ = (large_ ? buildSceneryLayout : buildLayout)(project_, plugins_);
    }
    return *layout_;
}

void LayoutUpdater::invalidate() {
    ++revision_;
    layout_.reset();
    review_ = {};
    floors_.clear();
    findUnbuiltColliders();
    large_ = isLarge(project_.world);
    debounce_.start(0);
}

void LayoutUpdater::handleEdit(const Transaction& undo, bool sceneryChanged) {
    ++revision_;
    debounce_.start(rebuildDelay);
    if (layout_ && updateLayoutInPlace(*layout_, project_.world, undo)) {
        return;
    }
    large_ = isLarge(project_.world);
    const bool lackedColliders = lacksColliders();
    if (sceneryChanged) {
        findUnbuiltColliders();
    }
    if (!large_ || lackedColliders || lacksColliders()) {
        layout_.reset();
    } else if (layout_ && sceneryChanged) {
        loadScenery(layout_->state(), project_);
    }
}

void LayoutUpdater::findUnbuiltColliders() {
    unbuiltColliders_.clear();
    std::ranges::set_difference(largeCollidersOf(project_), builtColliders_,
                                std::back_inserter(unbuiltColliders_));
}

void LayoutUpdater::rebuildInBackground() {
    setProgress(lacksColliders() ? std::optional(0) : std::nullopt);
    worker_.clear();
    // A copy of a project shares its records and assets, which never change.
    worker_.start(
        [this, project = project_, revision = revision_.load()] { rebuild(project, revision); });
}

void LayoutUpdater::rebuild(const Project& project, unsigned revision) {
    const auto layout = std::make_shared<Layout>(buildLayout(project, plugins_));
    const State state = layout->state();
    deliver(revision, [this, layout, built = largeCollidersOf(project)] {
        layout_ = std::move(*layout);
        builtColliders_ = built;
        unbuiltColliders_.clear();
        Q_EMIT updated();
    });
    std::vector<float> floors;
    if (mayHaveStoreys(*state.scenery)) {
        if (!prepareLevel(state, revision)) {
            return;
        }
        floors = findFloors(visitorNavMesh(navigation_, state.scenery), *state.scenery);
    }
    deliver(revision, [this, revision, floors, review = checkDesign(state, navigation_)] {
        review_ = review;
        floors_ = floors;
        reviewedRevision_ = revision;
        setProgress(std::nullopt);
        Q_EMIT updated();
    });
}

/// Builds the navigation meshes of visitors and then of agents, which also makes Play start sooner.
bool LayoutUpdater::prepareLevel(const State& state, unsigned revision) {
    const QDeadlineTimer quiet(400); // A quick job shows no progress.
    const auto reportWithin = [&](double from, double to) -> ProgressReport {
        return [&, from, to](double share) {
            if (quiet.hasExpired()) {
                deliver(revision, [this, percent = qRound(glm::mix(from, to, share))] {
                    setProgress(std::max(percent, progress_.value_or(0)));
                });
            }
            return revision == revision_;
        };
    };
    if (revision == revision_) {
        visitorNavMesh(navigation_, state.scenery, reportWithin(10, 70));
    }
    prepareNavigation(navigation_, state, reportWithin(70, 99));
    return revision == revision_;
}

void LayoutUpdater::deliver(unsigned revision, std::function<void()> take) {
    QMetaObject::invokeMethod(this, [this, revision, take = std::move(take)] {
        if (revision == revision_) {
            take();
        }
    });
}

void LayoutUpdater::setProgress(std::optional<int> percent) {
    if (std::exchange(progress_, percent) != percent) {
        Q_EMIT progressChanged();
    }
}

} // namespace populace
