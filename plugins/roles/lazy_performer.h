#pragma once

#include "sdk/role.h"

namespace populace::roles {

struct LazyPerformer {
    float range = 3;
    float corneredFor = 2;
    std::string clip;

    struct Memory {
        float cornered;      ///< For how many seconds.
        float encore;        ///< How long it would go on performing if it were let go now.
        std::uint32_t slips; ///< Non-zero until it has got well out of range.
    };

    static const Schema& schema();
    Cue act(const Stage& stage, std::uint32_t agent, Memory& memory) const;
    std::string explain(const Stage& stage, std::uint32_t agent, const Memory& memory) const;
};

} // namespace populace::roles
