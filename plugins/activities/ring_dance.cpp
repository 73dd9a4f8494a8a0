#include "core/language.h"
#include "sdk/plugin.h"

namespace populace::activities {

/// People walk round in a ring, evenly spaced.
struct RingDance {
    float radius = 2;
    std::uint32_t dancers = 8;
    float speed = 0.8F;

    static const Schema& schema() {
        // clang-format off
        static const Schema rows = {
            row<&RingDance::radius>({.key = "radius", .label = say("Radius"), .unit = "m",
                .limits = {0.5, 100}, .help = say("The radius of the ring.")}),
            row<&RingDance::dancers>({.key = "dancers", .label = say("Dancers"), .limits = {1, 500},
                .help = say("How many it has room for.")}),
            row<&RingDance::speed>({.key = "speed", .label = say("Speed"), .unit = "m/s",
                .limits = {0, 10}, .help = say("How fast they go round.")}),
        };
        // clang-format on
        return rows;
    }

    float angleOf(std::uint32_t slot) const {
        return 2 * pi * static_cast<float>(slot) / static_cast<float>(dancers);
    }

    std::vector<SlotPlacement> slots() const {
        std::vector<SlotPlacement> ring(dancers);
        for (std::uint32_t slot = 0; slot < dancers; ++slot) {
            ring[slot] = {radius * direction(angleOf(slot)), degrees(angleOf(slot)) + 90};
        }
        return ring;
    }

    /// Each goes on round the ring. The gap that it keeps to the one ahead spaces them out.
    Cue act(const Stage& stage, const SlotUser& user) const {
        const Vec2 offset = stage.presence(user.agent).position - user.origin;
        const Vec2 outward = unitOr(offset, user.facing);
        return {.act = Cue::Act::Move,
                .velocity = -rightOf(outward) * speed + outward * (radius - glm::length(offset))};
    }
};

} // namespace populace::activities

POPULACE_PLUGIN(registrar) {
    using namespace populace;
    registrar.add(describeActivity<activities::RingDance>({"ring_dance", say("Ring dance")},
                                                          say("People walk round in a ring.")));
}
