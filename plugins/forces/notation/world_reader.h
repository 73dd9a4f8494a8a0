#pragma once

#include "forces/model.h"

namespace populace::forces {

/// A statement with an error is left out, and listed in the model's faults.
Model modelOf(std::span<const FieldEntity> things);

} // namespace populace::forces
