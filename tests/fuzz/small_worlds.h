#pragma once

#include "schema/describe.h"
#include "world/entities.h"
#include "world/members.h"

namespace populace::fuzz {

/// A large world is slow by right, and would only use up the fuzzer's time.
inline bool isSmall(const World& world) {
    const Vec2 ground = resolve<Settings>(world.settings()).ground.size;
    return ground.x * ground.y <= 100 * 100 &&
           std::ranges::all_of(world.all(Kind::Population), [](const auto& population) {
               return remainingMemberCount(resolveWithoutTweaks(*population.second)) <= 50;
           });
}

} // namespace populace::fuzz
