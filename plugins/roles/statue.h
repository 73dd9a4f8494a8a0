#pragma once

#include "sdk/role.h"

namespace populace::roles {

struct Statue {
    float rest = 20;
    float burst = 2;
    bool onlyWhenWatched = false;
    std::string clip;

    struct Memory {
        double until;        ///< When the current phase ends.
        std::uint64_t phase; ///< Odd while it rests, and zero before the first tick.
    };

    static const Schema& schema();
    Cue act(const Stage& stage, std::uint32_t agent, Memory& memory) const;
    std::string explain(const Stage& stage, std::uint32_t agent, const Memory& memory) const;
};

} // namespace populace::roles
