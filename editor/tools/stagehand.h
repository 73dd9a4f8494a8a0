#pragma once

#include "figures/meshes.h"
#include "play/theatre.h"
#include "tools/playhouse.h"

namespace populace {

/// Keeps a theatre up with the document, and does so only when it is asked for it.
class Stagehand : public QObject {
public:
    Stagehand(const Document& document, const Playhouse& playhouse);

    Theatre& theatre();

    struct Carpet {
        Mesh mesh;
        Pieces pieces;
        Vec2 near{0};
    };
    /// Of the walkable ground. It takes a moment to lay, so it follows only once the edits pause.
    const Carpet& carpet(Vec2 near);

private:
    const Document& document_;
    const Playhouse& playhouse_;
    Theatre theatre_;
    Changes unseen_{true, true};
    bool hasHidden_ = false;
    std::optional<Carpet> carpet_;
};

} // namespace populace
