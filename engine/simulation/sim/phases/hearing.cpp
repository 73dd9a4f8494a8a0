#include "sim/phases/hearing.h"

#include "sim/kernels/kernels.h"
#include "sim/perception/senses.h"
#include "sim/street/companions.h"

namespace populace {
namespace {

constexpr Tick soundAttentionTicks = 2 * ticksPerSecond;
/// It stays with one sound at least this long, so that two do not shake its head.
constexpr Tick minSoundDwellTicks = ticksPerSecond / 2;

void attendToSound(RoutineProgress& progress, Vec2 sound, Tick now) {
    const bool same = glm::dot(progress.sound, sound) > 0.8F;
    if (same || now >= progress.listensUntil - soundAttentionTicks + minSoundDwellTicks) {
        progress.sound = sound;
        progress.listensUntil = now + soundAttentionTicks;
    }
}

/// Whether a sound that comes from this offset is made by one of an agent's companions.
bool isFromCompanion(const State& state, const Crowd& crowd, Inhabitant agent, Vec2 offset) {
    const Vec2 source = crowd.placeOf(crowd.slots[agent]) + offset;
    return std::ranges::any_of(GroupMembers(state, agent), [&](Inhabitant member) {
        return member != agent &&
               lengthSquared(crowd.placeOf(crowd.slots[member]) - source) < square(0.01F);
    });
}

} // namespace

void hearSounds(State& state, Crowd& crowd) {
    std::vector<const Emitter*> sounding;
    for (const Emitter& emitter : state.emitters) {
        if (isSounding(emitter, state.tick)) {
            sounding.push_back(&emitter);
        }
    }
    forEachStrip(crowd, [&](std::uint32_t strip) {
        listen(crowd, state, sounding, strip);
        for (auto [slot, end] = crowd.grid.strip(strip); slot < end; ++slot) {
            if (crowd.intensity[slot] > 0 && static_cast<Mode>(crowd.mode[slot]) == Mode::Calm) {
                const Inhabitant agent = crowd.grid.owners()[slot];
                if (const auto sound = loudSound(state, crowd, agent)) {
                    attendToSound(state.routineProgress[agent], *sound, state.tick);
                }
            }
        }
    });
}

std::optional<Vec2> loudSound(const State& state, const Crowd& crowd, Inhabitant agent) {
    const std::uint32_t slot = crowd.slots[agent];
    const Vec2 offset(crowd.soundX[slot], crowd.soundZ[slot]);
    if (crowd.intensity[slot] < state.senses[agent].loud ||
        isFromCompanion(state, crowd, agent, offset)) {
        return std::nullopt;
    }
    return unitOr(offset, Vec2(0));
}

} // namespace populace
