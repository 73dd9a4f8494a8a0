#pragma once

#include "asset/asset.h"
#include "core/result.h"
#include "vocabulary/body_language.h"

#include <optional>

namespace populace {

/// What kind of figure a skinned model is, by its shape and with names as hints. Nothing for one
/// that is none of them, such as a chess piece.
std::optional<Form> recogniseForm(const Asset& asset);

/// Fails for a model that is recognised as a quadruped, a bird or a fish.
Status checkNotCreature(const Asset& asset);

/// The axis along the ground that a creature faces: where its head is, else away from its tail,
/// else toward its higher end, else +Z.
Vec3 facingOf(const Asset& creature);

} // namespace populace
