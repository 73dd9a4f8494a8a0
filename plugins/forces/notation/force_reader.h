#pragma once

#include "symbol_table.h"

namespace populace::forces {

/// The part of what follows `at` that is a thing's id. It is empty if there is none.
std::string_view thingNamedIn(const TextSpan& place);

/// Reads what follows `at`.
Place readPlace(TextSpan text, const Scope& scope, SymbolTable& symbolTable);

/// Adds the fields of one `force` or `intent` to a kit. One that affects `delta` sets its inertia.
void readForce(const Line& line, const Scope& scope, SymbolTable& symbolTable, FieldSet& fieldSet);

} // namespace populace::forces
