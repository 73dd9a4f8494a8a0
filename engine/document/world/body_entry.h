#pragma once

#include "asset/conventions.h"
#include "world/entities.h"

namespace populace {

/// A model or a character.
struct BodyEntry : AssetEntry {
    std::vector<BodyFix> fixes;
    bool avatar = false;

    static const Schema& schema();
};

} // namespace populace
