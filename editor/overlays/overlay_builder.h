#pragma once

#include "overlays/ground_overlay.h"
#include "replay/reaction_map.h"
#include "tools/toolbox.h"
#include <atomic>

namespace populace {

constexpr Colour approachColour = rgb(0xf08fa2);
constexpr Colour fleeColour = rgb(0x8f84dc);
constexpr Colour mixedReactionColour = rgb(0xc98ad2);
constexpr Colour performColour = rgb(0x2fb59a);

/// Builds the overlays that colour the floors. They are slow to compute, so they are updated on
/// other threads when edits pause.
class OverlayBuilder : public QObject {
    Q_OBJECT
public:
    OverlayBuilder(const Document& document, const Toolbox& toolbox);
    ~OverlayBuilder() override;

    /// The overlays that are switched on, lowest first.
    std::vector<const GroundOverlay*> groundOverlays() const;

Q_SIGNALS:
    void updated();

private:
    void updateWalkable();
    void updateReactionMap();

    const Document& document_;
    const Toolbox& toolbox_;
    GroundOverlay walkable_;
    bool walkableIsStale_ = true;
    std::atomic<unsigned> walkableRequests_ = 0; ///< A new request cancels the one before.
    Navigation navigation_;                      ///< Only `walkableWorker_` uses it.
    GroundOverlay reactionOverlay_;
    /// The agents and the floor that the map was last requested for; none while it is stale.
    std::optional<std::pair<std::vector<std::string>, float>> mapped_;
    QThreadPool reactionWorker_;
    QThreadPool walkableWorker_;
};

} // namespace populace
