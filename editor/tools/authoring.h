#pragma once

#include "document/document.h"

namespace populace {

// Adding things to the document, and taking them out.

/// Draws that no seed repeats, for fresh ids and genes.
Random unseededRandom();

// These round what they are given, which keeps the saved file easy to read.
/// To the centimetre. A `flat` one has only x and z.
Value pointValue(const Vec3& point, bool flat);
/// From radians to whole degrees, from 0 to 359.
Value headingValue(float heading);

/// An entity with a fresh id, at a point if it has a place.
Record newRecord(const World& world, Kind kind, const std::string& stem, const Vec3& point,
                 float heading);

/// Commits it, and selects what its first edit added.
void addAndSelect(Document& document, const Transaction& adding);

void place(Document& document, Kind kind, const Vec3& point, float heading);

/// A model as a prop, a character as an agent, a clip as a performer, or a sound as an emitter.
void placeAsset(Document& document, Handle asset, const Vec3& point, float heading);

void placeEntry(Document& document, const Vec3& point, float heading);

/// Of entities and members alike. The world's own settings are left.
Transaction removalTransaction(const Document& document, std::span<const Selection> selections);

} // namespace populace
