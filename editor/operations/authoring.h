#pragma once

#include "document/document.h"

namespace populace {

// Adding entities to the document, and removing them.

/// A non-deterministic random source, for fresh ids and genes.
Random unseededRandom();

// These round what they are given, which keeps the saved file easy to read.
/// To the centimetre. A `flat` one has only x and z.
Value pointValue(const Vec3& point, bool flat);
/// From radians to whole degrees, from 0 to 359.
Value headingValue(float heading);

/// A new entity's record with a fresh id, and a position if its kind has one.
Record newRecord(const World& world, Kind kind, const std::string& stem, const Vec3& point,
                 float heading);

Record newRecord(const std::string& id, Kind kind, const Vec3& point, float heading);

/// Commits a transaction, and selects what its first edit added.
void addAndSelect(Document& document, const Transaction& adding);

/// A lamp hangs above the point. An inhabitant or a population takes `species`, which may be a
/// preset's.
void place(Document& document, Kind kind, const Vec3& point, float heading,
           const std::string& species = {});

/// Places a model as a prop, a character or a creature as an inhabitant, a clip as a performer, or
/// a sound as an emitter.
void placeAsset(Document& document, Handle asset, const Vec3& point, float heading);

void placeEntry(Document& document, const Vec3& point, float heading);

/// The transaction that deletes the selected entities and members. The world's settings are never
/// deleted.
Transaction removalTransaction(const Document& document, std::span<const Selection> selections);

} // namespace populace
