#include "document/layout_updater.h"

#include "sim/setup/instantiate.h"
#include "sim/state.h"
#include "world/members.h"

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
    return inhabitants > maxSynchronousInhabitants;
}

} // namespace

LayoutUpdater::LayoutUpdater(const Project& project, const Plugins& plugins)
    : project_(project), plugins_(plugins) {
    debounce_.setSingleShot(true);
    worker_.setMaxThreadCount(1);
    connect(&debounce_, &QTimer::timeout, this, &LayoutUpdater::rebuildInBackground);
}

const Layout& LayoutUpdater::layout() const {
    if (!layout_) {
        layout_ = (large_ ? buildSceneryLayout : buildLayout)(project_, plugins_);
    }
    return *layout_;
}

void LayoutUpdater::invalidate() {
    ++revision_;
    layout_.reset();
    review_ = {};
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
    if (!large_) {
        layout_.reset();
    } else if (layout_ && sceneryChanged) {
        loadScenery(layout_->state(), project_);
    }
}

void LayoutUpdater::rebuildInBackground() {
    worker_.clear();
    // A copy of a project shares its records and assets, which never change.
    worker_.start([this, project = project_, revision = revision_] {
        const auto deliver = [&](const auto& take) {
            QMetaObject::invokeMethod(this, [this, revision, take] {
                if (revision == revision_) {
                    take();
                    Q_EMIT updated();
                }
            });
        };
        const auto layout = std::make_shared<Layout>(buildLayout(project, plugins_));
        const State state = layout->state();
        deliver([this, layout] { layout_ = std::move(*layout); });
        deliver([this, revision, review = checkDesign(state, navigation_)] {
            review_ = review;
            reviewedRevision_ = revision;
        });
    });
}

} // namespace populace
