#pragma once

#include "asset/bounding_box.h"
#include "document/document.h"
#include "sim/state.h"

// Fitting a new activity to the scenery and to the ways that people walk.

namespace populace {

/// How far from a stall's middle its customer stands.
constexpr float servedFromStall = 1.6F;

struct QueueLayout {
    FloorPatch counter;        ///< Where the one who is served stands, and which way they face.
    std::optional<Vec2> line;  ///< As in `Activity::line`, if it must not run straight back.
    std::optional<Vec3> stall; ///< Where a new stall goes, if there is nothing to be served at.
};

/// A queue faces the prop or wall that it is placed at. Beside a stream of people, a new stall
/// faces them, and the line runs along their way instead of across it.
QueueLayout layOutQueue(const State& state, FloorPatch counter);

/// Where a customer stands at a prop: in front of a stall, and otherwise on the side of the
/// passers-by. None if the prop is too low or too large to be a counter, or has no room round it.
std::optional<FloorPatch> customerPlaceAt(const State& state, const Prop& prop,
                                          const BoundingBox& bounds);

/// Whether the nearest walkway, or line from a source to a sink, lies behind a patch.
bool hasItsBackToPassersBy(const Street& street, const FloorPatch& patch);

/// One row across the middle of a patch, wherever there is room.
std::vector<Vec3> benchPlacesIn(const Scenery& scenery, const FloorPatch& patch);

/// The area round the seats of the selected props that no Sit activity covers, if there are any.
std::optional<FloorPatch> patchRoundUnusedSeats(const Document& document);

/// Where a customer of the selected stall would stand, if it has no queue.
std::optional<FloorPatch> placeAtUnusedStall(const Document& document);

} // namespace populace
