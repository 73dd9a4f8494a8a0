#pragma once

#include "asset/bounding_box.h"
#include "document/document.h"

// Arranging the selection. Each function is one undo step, and leaves out what is locked. Where the
// selection has more than one folder's things, those of each folder keep together.

namespace populace {

enum class Edge : std::uint8_t { Low, Middle, High };

/// Lines the things up with that edge of them all. The axis is 0 for X, and 2 for Z.
void alignSelection(Document& document, int axis, Edge edge);
/// Spaces them evenly between the two that are furthest apart.
void distributeSelection(Document& document);
/// Lowers each on to whatever is below it.
void dropSelection(Document& document);

struct ArrayLayout {
    glm::ivec2 count{1}; ///< Along X and along Z, with the original.
    Vec2 spacing{1};
};

/// Adds copies on a grid, and selects them with the original.
Status arraySelection(Document& document, const ArrayLayout& layout);

/// Empty if nothing that is selected has a position.
BoundingBox boxOfSelection(const Document& document);

} // namespace populace
