#pragma once

#include "sdk/plugins.h"
#include "tick/frame.h"
#include "world/project.h"
#include "world/transaction.h"

namespace populace {

struct State;

/// A world's initial state before Play. The views draw it, and picking uses it.
class Layout {
public:
    explicit Layout(State state);
    Layout(Layout&& other) noexcept;
    Layout& operator=(Layout&& other) noexcept;
    ~Layout();

    const State& state() const { return *state_; }
    State& state() { return *state_; }

    Frame frame; ///< Hidden inhabitants are marked absent in it.
    Diagnostics problems;

private:
    std::unique_ptr<State>
        state_; ///< By pointer, so that no header of the editor needs its definition.
};

Layout buildLayout(const Project& project, const Plugins& plugins);

/// A layout with the scenery only, and no inhabitants.
Layout buildSceneryLayout(const Project& project, const Plugins& plugins);

/// Incremental update for an edit that only changes existing inhabitants, in time proportional to
/// their number. For any other edit it changes nothing and returns false. `undo` is the inverse of
/// the edit.
bool updateLayoutInPlace(Layout& layout, const World& world, const Transaction& undo);

} // namespace populace
