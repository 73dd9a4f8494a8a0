#pragma once

#include "session/link.h"
#include "sim/simulation.h"

namespace populace {

enum class Rights {
    Visitor,
    Author, ///< May also set the world's pace, revise it, survey it and possess its agents.
};

/// Runs a simulation for its clients. It has no clock: its owner says when to step.
class Host {
public:
    explicit Host(Simulation simulation) : simulation_(std::move(simulation)) {}

    void admit(std::unique_ptr<HostLink> link, Rights rights);

    /// Takes in every waiting message, client by client, and tells them how things stand.
    void serve();
    /// One tick at the usual pace, and none while it is paused.
    void step();

    const Simulation& simulation() const { return simulation_; }

private:
    struct Guest {
        std::unique_ptr<HostLink> link;
        Rights rights = Rights::Visitor;
        Inhabitant visitor = nobody;
        Tick watchesEvery = 0;
        Inhabitant profilesSent = 0;
        std::optional<Tick> lastInformed;
        Inhabitant possessed = nobody;

        Inhabitant steered() const { return possessed != nobody ? possessed : visitor; }
    };

    void tick();
    void take(Guest& guest, ToHost message);
    /// Tells any other that only the author may do the deed.
    static bool isAuthor(Guest& guest, std::string_view deed);
    void carryOut(Guest& guest, Command command);
    void revise(Guest& author, const Revise& command);
    OwnFigure ownFigureOf(const Guest& guest) const;
    void inform(Guest& guest, std::shared_ptr<const Frame>& frame) const;

    Simulation simulation_;
    std::vector<Guest> guests_;
    bool paused_ = false;
    float pace_ = 1;
    float ticksOwed_ = 0;
};

} // namespace populace
