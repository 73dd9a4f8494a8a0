#pragma once

#include "document/document.h"
#include "world/street_entities.h"

// Adding street life to the document. Each function is one undo step, and selects what it added.
// People and activities are joined up as they are added: a new activity is listed by the species
// that walk about, and a new preset's species lists the activities that are there.

namespace populace {

/// The place of a source, a sink, an activity or a walkway. Nothing for another kind of entity.
std::optional<FloorPatch> streetPatchOf(const World& world, Handle handle);

/// Adds a source and a sink. A point inside one that exists means that one. `species` may be a
/// preset's.
void addStream(Document& document, const std::string& species, const Vec3& from, const Vec3& to);

void addWalkway(Document& document, const std::string& species, const Vec3& from, const Vec3& to);

/// A queue faces what it is placed at, and those who watch find a performer in their area. A queue
/// on open ground gets a stall, and an area to sit in that has no seats gets benches.
void addActivity(Document& document, ActivityType kind, FloorPatch patch);

/// Fills the seats in a patch, or else the patch itself with rows that face along its heading.
void addAudience(Document& document, const FloorPatch& patch);

/// A stall with a queue, and tables with seats in front of it, in a folder.
void addCafe(Document& document, const Vec3& point, float heading);

/// A dancer with room round it for passers-by to watch, in a folder.
void addBusker(Document& document, const Vec3& point, float heading);

/// An activity of standing for a while round a point, on its floor and in its room.
void addDestination(Document& document, const Vec3& point);

/// Makes the species that walk about list the activities among these, which are new.
Transaction offerActivities(Document& document, const Selections& selections);

/// Whether two to `maxGroupSize` inhabitants are selected, of which at most one is a population's.
bool canMakeCompanions(const Document& document);
void makeCompanions(Document& document);

} // namespace populace
