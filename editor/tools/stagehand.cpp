#include "tools/stagehand.h"

namespace populace {

Stagehand::Stagehand(const Document& document, const Playhouse& playhouse)
    : document_(document), playhouse_(playhouse) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        unseen_.solid = unseen_.solid || changes.solid;
        unseen_.assets = unseen_.assets || changes.assets;
    });

    connect(&playhouse, &Playhouse::turned, this,
            [this] { unseen_.solid = unseen_.solid || hasHidden_; });
}

Theatre& Stagehand::theatre() {
    const Project& project = document_.project();
    if (std::exchange(unseen_.assets, false)) {
        theatre_.takeAssets(project);
    }
    if (std::exchange(unseen_.solid, false)) {
        Project shown{.assets = project.assets};
        hasHidden_ = false;
        for (const Kind kind : {Kind::Wall, Kind::Prop}) {
            for (const auto& [handle, record] : project.world.all(kind)) {
                const bool hidden = isHidden(project.world, {handle});
                hasHidden_ = hasHidden_ || hidden;
                if (!hidden || playhouse_.session() != nullptr) {
                    shown.world.exchange(handle, record);
                }
            }
        }
        theatre_.takeScenery(shown, document_.layout().state);
    }
    return theatre_;
}

} // namespace populace
