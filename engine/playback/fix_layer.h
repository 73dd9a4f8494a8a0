#pragma once

#include "playback/shown_tick.h"
#include "world/film_entities.h"

namespace populace {

/// Applies a world's figure fixes to the ticks that are shown. The simulation never sees them.
class FixLayer {
public:
    explicit FixLayer(const std::vector<FigureFix>& fixes);

    /// If a fix retimes someone, the last tick that `observe` must be given before ticks up to
    /// `last` can be fixed.
    std::optional<Tick> lastTickToObserve(Tick last) const;
    /// Call it for every tick from 0, as that was simulated.
    void observe(const ShownTick& tick);

    void apply(ShownTick& tick);
    /// A warning for each fix whose figure has been in no tick so far.
    Diagnostics unusedFixes() const;

private:
    /// A retimed figure at one tick.
    struct Moment {
        Figure figure{.mode = Mode::Absent};
        std::optional<AgentActivity> activity;
        std::vector<PropPose> carried;
        std::optional<Vec2> shove;
    };

    struct Entry {
        FigureFix fix;
        Tick delay = 0;
        std::vector<Moment> moments;
        std::optional<Profile> profile; ///< As it was last observed.
        /// The last style that was redressed, and what became of it. Drawing goes by identity.
        std::array<std::shared_ptr<const Style>, 2> styles;
        bool used = false;
    };

    static void retime(const Entry& entry, Inhabitant one, ShownTick& tick);
    static void redress(Entry& entry, Profile& profile);

    std::vector<Entry> entries_;
};

} // namespace populace
