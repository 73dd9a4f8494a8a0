#pragma once

#include "document/document.h"

// Marking a part of a model adds a prop of the shape `part`.

namespace populace {

enum class PartMark : std::uint8_t { None, Door, Seat, NotSolid, NotWalkable };

/// The model prop that a selection is, or is a part of.
std::optional<Handle> wholeOf(const Document& document, const Selection& selection);

/// The names of the parts of a model prop, each with its mark.
std::map<std::string, PartMark> partMarksOf(const Document& document, Handle whole);

/// The name of the part that a point on a model prop belongs to, or else an empty one.
std::string partNameAt(const Document& document, Handle whole, const Vec3& point);

/// Replaces any marks that those parts had. With no mark, they become part of the whole again.
Transaction markParts(const Document& document, Handle whole, std::span<const std::string> names,
                      PartMark mark);

/// The props that are parts of this one, by the names of those parts.
std::multimap<std::string, Handle> partPropsOf(const World& world, Handle whole);

} // namespace populace
