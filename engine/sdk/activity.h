#pragma once

#include "sdk/role.h"

namespace populace {

/// A place for one person, in the activity's own axes: X to its left, and Z ahead.
struct SlotPlacement {
    Vec2 position{0};
    float heading = 0; ///< In degrees.
};

/// One who has reached a slot, and takes part.
struct SlotUser {
    std::uint32_t agent = 0;
    std::uint32_t slot = 0;
    float seconds = 0; ///< How long it has taken part.
    // The activity's position and the direction of its heading, in the world.
    Vec2 origin{0};
    Vec2 facing{0, 1};
};

/// The engine's descriptor of a plugin for custom activities. Make one with `describeActivity`.
struct ActivityPlugin {
    Name name;
    std::string help;
    const Schema* schema = nullptr;
    std::shared_ptr<const void> (*settings)(const Record&, Random) = nullptr;
    std::vector<SlotPlacement> (*slots)(const void* settings) = nullptr;
    Cue (*act)(const void* settings, const Stage&, const SlotUser&) = nullptr;
};

/// Makes an activity plugin of a described struct of settings, `A`, which has:
///
///     std::vector<SlotPlacement> slots() const;
///     Cue act(const Stage&, const SlotUser&) const;
///
/// The engine brings people to the slots, times them, and sends them on. `act` runs on any thread.
/// A cue of `Routine` leaves the person in its slot, with the activity's clip.
template <Described A>
ActivityPlugin describeActivity(Name name, std::string help) {
    ActivityPlugin plugin{std::move(name), std::move(help), &A::schema()};
    plugin.settings = [](const Record& record, Random random) -> std::shared_ptr<const void> {
        return std::make_shared<const A>(resolve<A>(record, random));
    };
    plugin.slots = [](const void* settings) { return static_cast<const A*>(settings)->slots(); };
    plugin.act = [](const void* settings, const Stage& stage, const SlotUser& user) {
        return static_cast<const A*>(settings)->act(stage, user);
    };
    return plugin;
}

} // namespace populace
