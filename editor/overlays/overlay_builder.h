#pragma once

#include "overlays/ground_overlay.h"
#include "replay/reaction_map.h"
#include "tools/toolbox.h"

namespace populace {

constexpr Colour approachColour = rgb(0xf08fa2);
constexpr Colour fleeColour = rgb(0x8f84dc);
constexpr Colour mixedReactionColour = rgb(0xc98ad2);
constexpr Colour performColour = rgb(0x2fb59a);

/// Builds the overlays that colour the ground. They are slow to compute, so they are updated when
/// edits pause.
class OverlayBuilder : public QObject {
    Q_OBJECT
public:
    OverlayBuilder(const Document& document, const Toolbox& toolbox);

    /// The overlays that are switched on, lowest first.
    std::vector<const GroundOverlay*> groundOverlays(Vec2 near);

Q_SIGNALS:
    void updated();

private:
    void updateReactionMap();

    const Document& document_;
    const Toolbox& toolbox_;
    std::optional<GroundOverlay> walkable_;
    Vec2 walkableNear_{0};
    ReactionMap reactions_;
    GroundOverlay reactionOverlay_;
    /// The agents that the map was last requested for; none while it is stale.
    std::optional<std::vector<std::string>> mappedAgents_;
    QThreadPool worker_;
};

} // namespace populace
