#pragma once

#include "core/maths.h"
#include "schema/describe.h"

#include <cstring>
#include <span>

namespace populace {

/// An inhabitant as a role sees it, at the end of the last tick.
struct Presence {
    std::uint32_t index = 0;
    Vec2 position{0};
    Vec2 facing{0, 1};
    float radius = 0;
    float topSpeed = 0;
    bool visitor = false;
};

/// A stretch of wall, or one side of a prop: a line with a thickness.
struct Fence {
    Vec2 from{0};
    Vec2 to{0};
    float radius = 0;
};

/// The world queries that a role may make. Every answer is the same in every run of a seed.
class Stage {
public:
    virtual ~Stage() = default;

    /// The time of the tick being worked out, and its length, in seconds.
    virtual double now() const = 0;
    virtual float step() const = 0;

    virtual Presence presence(std::uint32_t inhabitant) const = 0;
    /// The others, on its floor or in the air, whose centres are within `range` of this one's.
    virtual std::vector<Presence> around(std::uint32_t inhabitant, float range) const = 0;
    /// Whatever would stop this inhabitant within `range`, the ground's edge included.
    virtual std::vector<Fence> fences(std::uint32_t inhabitant, float range) const = 0;
    virtual bool looksAt(std::uint32_t watcher, std::uint32_t inhabitant) const = 0;
    /// Nothing solid stands between the two, whichever way they face.
    virtual bool inPlainView(std::uint32_t a, std::uint32_t b) const = 0;
    /// How many visitors, up to `enough`, could stand within `range` of it and see it.
    virtual std::uint32_t standingRoom(std::uint32_t inhabitant, float range,
                                       std::uint32_t enough) const = 0;
    /// The length of one of the world's clips, or of the stock dance for an empty id.
    virtual float clipSeconds(const std::string& clip) const = 0;
    /// The inhabitant's own random stream. Key it further by purpose and occasion.
    virtual Random random(std::uint32_t inhabitant) const = 0;
};

/// What a role asks of its agent for one tick. Feelings may still interrupt it.
struct Cue {
    enum class Act : std::uint8_t { Routine, Move, Stand, Perform };

    Act act = Act::Routine;
    bool rooted = false; ///< It neither turns nor makes way.
    Vec2 velocity{0};    ///< For `Move`.
    Vec2 face{0};        ///< The direction to face while standing or performing, or zero.
};

/// One agent of a batch. The engine owns its memory, and so hashes and rewinds it.
struct Player {
    std::uint32_t agent = 0;
    const void* settings = nullptr;
    std::byte* memory = nullptr;
};

/// The engine's descriptor of a role. Make one with `describeRole`.
struct Role {
    Name name;
    std::string help;
    const Schema* schema = nullptr;
    std::size_t memoryBytes = 0;
    bool bursts = false; ///< With no clip it performs the statue's burst, and not a dance.
    std::shared_ptr<const void> (*settings)(const Record&, Random) = nullptr;
    /// The id of the clip to perform; empty for the stock dance.
    std::string (*clip)(const void* settings) = nullptr;
    void (*act)(const Stage&, std::span<const Player>, std::span<Cue>) = nullptr;
    std::string (*explain)(const Stage&, const Player&) = nullptr;
    /// May be null.
    std::string (*review)(const Stage&, const Player&) = nullptr;
};

/// Makes a role of a described struct of settings, `R`, which has:
///
///     std::string clip;
///     struct Memory;  // Plain numbers with no padding. It starts as zeros.
///     Cue act(const Stage&, std::uint32_t agent, Memory&) const;
///     std::string explain(const Stage&, std::uint32_t agent, const Memory&) const;
///
/// `act` runs on any thread, so it may change nothing but its memory. A role may also have
///
///     std::string review(const Stage&, std::uint32_t agent) const;
///
/// which says why it cannot work where its agent starts, in words that follow the agent's id.
template <Described R>
Role describeRole(Name name, std::string help) {
    using Kept = typename R::Memory;
    static_assert(std::is_trivially_copyable_v<Kept>);
    static constexpr auto recall = [](const Player& player) {
        Kept memory{};
        std::memcpy(&memory, player.memory, sizeof memory);
        return memory;
    };
    Role role{std::move(name), std::move(help), &R::schema(), sizeof(Kept)};
    role.settings = [](const Record& record, Random random) -> std::shared_ptr<const void> {
        return std::make_shared<const R>(resolve<R>(record, random));
    };
    role.clip = [](const void* settings) { return static_cast<const R*>(settings)->clip; };
    role.act = [](const Stage& stage, std::span<const Player> players, std::span<Cue> cues) {
        for (std::size_t i = 0; i < players.size(); ++i) {
            Kept memory = recall(players[i]);
            cues[i] =
                static_cast<const R*>(players[i].settings)->act(stage, players[i].agent, memory);
            std::memcpy(players[i].memory, &memory, sizeof memory);
        }
    };
    role.explain = [](const Stage& stage, const Player& player) {
        return static_cast<const R*>(player.settings)->explain(stage, player.agent, recall(player));
    };
    if constexpr (requires { &R::review; }) {
        role.review = [](const Stage& stage, const Player& player) {
            return static_cast<const R*>(player.settings)->review(stage, player.agent);
        };
    }
    return role;
}

} // namespace populace
