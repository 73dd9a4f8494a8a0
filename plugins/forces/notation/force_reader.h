#pragma once

#include "glossary.h"

namespace populace::forces {

/// The part of what follows `at` that is a thing's id. It is empty if there is none.
std::string_view thingNamedIn(const Phrase& place);

/// Reads what follows `at`.
Place readPlace(Phrase text, const Scope& scope, Glossary& glossary);

/// Adds the fields of one `force` or `intent` to a kit. One that affects `delta` sets its inertia.
void readForce(const Line& line, const Scope& scope, Glossary& glossary, Kit& kit);

} // namespace populace::forces
