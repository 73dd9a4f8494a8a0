#pragma once

#include "core/diagnostic.h"

namespace populace::net {

/// A server speaks English. This finds what it said in our own catalogue, even with one number or
/// one quoted name filled in.
Diagnostics inOurWords(Diagnostics said);

} // namespace populace::net
