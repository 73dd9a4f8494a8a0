#pragma once

#include "formats/vrml/language/value.h"

#include <vector>

namespace populace::vrml {

/// The arguments of blaxxun's `MFVec3f.setByVertexTransform`, which poses a figure of rigid parts.
struct VertexTransform {
    Value points;
    /// Three numbers for each part: its depth in the tree, its first point, and the one after its
    /// last.
    Value groups;
    // A Transform's fields for each part. A list may end early.
    Value translations;
    Value rotations;
    Value scales;
    Value scaleOrientations;
    Value centres;

    /// Writes the moved points over the numbers in `result`, which must have room for all points.
    void apply(std::vector<double>& result) const;
};

} // namespace populace::vrml
