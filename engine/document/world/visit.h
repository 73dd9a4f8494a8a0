#pragma once

#include "core/maths.h"
#include "world/style.h"

namespace populace {

struct VisitKey {
    double time = 0;
    Vec3 position{0};
    float heading = 0;
    std::optional<Gesture> gesture;
    std::optional<Mood> mood;
    bool feeds = false;

    static const Schema& schema();
};

struct ScriptedVisitor {
    std::string id;
    std::vector<VisitKey> keys; ///< At least one, in order of time.

    static const Schema& schema();
};

/// Visitors played from a file.
struct Visit {
    std::vector<ScriptedVisitor> visitors;

    static const Schema& schema();
};

} // namespace populace
