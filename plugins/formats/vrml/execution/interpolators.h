#pragma once

#include "formats/vrml/language/scene.h"

namespace populace::vrml {

/// What an interpolator sends at a fraction, or null if it has too few keys or values.
SharedValue interpolated(const Node& interpolator, double fraction);

} // namespace populace::vrml
