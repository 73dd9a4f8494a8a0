#pragma once

#include "asset/conventions.h"
#include "vocabulary/body_language.h"
#include "world/entities.h"

namespace populace {

/// A model or a character.
struct BodyEntry : AssetEntry {
    std::vector<BodyFix> fixes;
    bool avatar = false;
    std::optional<Form> form; ///< With none, it is recognised from its shape.

    static const Schema& schema();
};

} // namespace populace
