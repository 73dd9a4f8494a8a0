#pragma once

#include "sdk/role.h"

namespace populace::roles {

struct CrowdPleaser {
    std::uint32_t minObservers = 3;
    float range = 6;
    float watchedFor = 1;
    bool agentsCount = false;
    std::string clip;

    /// In seconds.
    struct Memory {
        float watched;   ///< By a large enough audience, without a break.
        float performed; ///< Zero between performances.
    };

    static const Schema& schema();
    Cue act(const Stage& stage, std::uint32_t agent, Memory& memory) const;
    std::string explain(const Stage& stage, std::uint32_t agent, const Memory& memory) const;
    std::string review(const Stage& stage, std::uint32_t agent) const;
};

} // namespace populace::roles
