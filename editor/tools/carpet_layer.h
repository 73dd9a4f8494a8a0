#pragma once

#include "replay/reaction_map.h"
#include "tools/carpet.h"
#include "tools/toolbox.h"

namespace populace {

constexpr Colour someCome = rgb(0xf08fa2);
constexpr Colour someFlee = rgb(0x8f84dc);
constexpr Colour someComeSomeFlee = rgb(0xc98ad2);
constexpr Colour onePerforms = rgb(0x2fb59a);

/// Lays the overlays that colour the ground. They take a moment, so they follow once edits pause.
class CarpetLayer : public QObject {
    Q_OBJECT
public:
    CarpetLayer(const Document& document, const Toolbox& toolbox);

    /// Those that the toolbox shows, the lowest first.
    std::vector<const Carpet*> carpets(Vec2 near);
    /// Of the selected inhabitants, or else of all. It is empty until it has been worked out.
    const ReactionMap& reactions() const { return reactions_; }

Q_SIGNALS:
    void laid();

private:
    void mapReactions();

    const Document& document_;
    const Toolbox& toolbox_;
    std::optional<Carpet> walkable_;
    Vec2 walkableNear_{0};
    ReactionMap reactions_;
    Carpet reactionCarpet_;
    /// Whose reactions were last asked for; none while the map is stale.
    std::optional<std::vector<std::string>> mapped_;
    QThreadPool worker_;
};

} // namespace populace
