#pragma once

#include "schema/path.h"
#include "tools/picking.h"

// What the pointer does to the document.

namespace populace {

/// Adds a new entity of a kind, at a point if it has a place, and selects it.
void place(Document& document, Kind kind, const Vec3& point, float heading);

/// Moves what was hit along the ground, as one step of undo.
class Drag {
public:
    Drag(Document& document, const Hit& hit);

    void update(const Ray& ray);
    void cancel();

private:
    /// A value that moves, and where it was when the drag began.
    struct Anchor {
        Path path;
        Vec3 start{0};
        bool flat = false; ///< It is written as x and z only.
    };

    Document& document_;
    Hit hit_;
    History::Gesture gesture_;
    std::vector<Anchor> anchors_;
};

} // namespace populace
