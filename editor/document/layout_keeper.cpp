#include "document/layout_keeper.h"

#include "sim/instantiate.h"
#include "world/members.h"

namespace populace {
namespace {

constexpr std::chrono::milliseconds lull(300);
/// Up to this many are laid out between two pictures.
constexpr std::size_t mostAtOnce = 4000;

bool isLarge(const World& world) {
    std::size_t inhabitants = world.all(Kind::Agent).size();
    for (const auto& [handle, population] : world.all(Kind::Population)) {
        inhabitants += headCount(outlineOf(*population));
    }
    return inhabitants > mostAtOnce;
}

} // namespace

LayoutKeeper::LayoutKeeper(const Project& project, const Plugins& plugins)
    : project_(project), plugins_(plugins) {
    lull_.setSingleShot(true);
    worker_.setMaxThreadCount(1);
    connect(&lull_, &QTimer::timeout, this, &LayoutKeeper::catchUp);
}

const Layout& LayoutKeeper::layout() const {
    if (!layout_) {
        layout_ = (large_ ? layOutScenery : layOut)(project_, plugins_);
    }
    return *layout_;
}

void LayoutKeeper::startAfresh() {
    ++edition_;
    layout_.reset();
    review_ = {};
    large_ = isLarge(project_.world);
    lull_.start(0);
}

void LayoutKeeper::follow(const Transaction& undo, bool solid) {
    ++edition_;
    lull_.start(lull);
    if (layout_ && sketch(*layout_, project_.world, undo)) {
        return;
    }
    large_ = isLarge(project_.world);
    if (!large_) {
        layout_.reset();
    } else if (layout_ && solid) {
        takeScenery(layout_->state, project_);
    }
}

void LayoutKeeper::catchUp() {
    worker_.clear();
    // A copy of a project shares its records and assets, which never change.
    worker_.start([this, project = project_, edition = edition_] {
        const auto deliver = [&](const auto& take) {
            QMetaObject::invokeMethod(this, [this, edition, take] {
                if (edition == edition_) {
                    take();
                    Q_EMIT caughtUp();
                }
            });
        };
        const auto layout = std::make_shared<Layout>(layOut(project, plugins_));
        const State state = layout->state;
        deliver([this, layout] { layout_ = std::move(*layout); });
        deliver([this, edition, review = reviewOf(state, navigation_)] {
            review_ = review;
            reviewed_ = edition;
        });
    });
}

} // namespace populace
