#pragma once

#include "replay/screening.h"
#include "session/link.h"

namespace populace {

enum class Rights {
    Visitor,
    Author, ///< May also set the world's pace, rewind, revise and survey it, and possess its
            ///< agents.
};

/// Runs a simulation for its clients. It has no clock: its owner says when to step.
class Host {
public:
    enum class Records : bool { No, Yes };

    explicit Host(Simulation simulation, Records records = Records::No);
    /// Goes on with a take, paused at its marked tick.
    explicit Host(Screening screening);

    void admit(std::unique_ptr<HostLink> link, Rights rights);
    /// Takes in every waiting message, client by client, and tells them how things stand.
    void serve();
    /// One tick at the usual pace, and none while it is paused. `beforeEach` goes before new ones.
    void step(const std::function<void()>& beforeEach = {});

    const Simulation& simulation() const { return simulation_; }

private:
    struct Guest {
        std::unique_ptr<HostLink> link;
        Rights rights = Rights::Visitor;
        /// Its visitor goes by name, since a rewind may take it out of the world and bring it back.
        std::string name;
        Inhabitant visitor = nobody;
        Tick watchesEvery = 0;
        Inhabitant profilesSent = 0;
        std::optional<Tick> lastInformed;
        Inhabitant possessed = nobody;
        /// The time of its last timed steer, and the tick at which that came.
        std::optional<std::pair<double, Tick>> steeredAt;

        Inhabitant steered() const { return possessed != nobody ? possessed : visitor; }
    };

    bool replays() const { return reel_ && !reel_->isAtEnd(simulation_); }
    void tick();
    void tellAuthors(const ToClient& message);
    void tellWatchers(const ToClient& message);
    void steer(Guest& guest, const TimedSteer& timed);
    void stopIfSilent(Guest& guest);
    void noteOutcome(Guest& guest, const Command& command, Inhabitant concerned);
    void take(Guest& guest, ToHost message);
    /// Tells any other that only the author may do the deed.
    static bool isAuthor(Guest& guest, std::string_view deed);
    bool mayRewind(Guest& guest) const;
    Result<Inhabitant> carryOut(const Command& command);
    void carryOut(Guest& guest, Command command);
    void seek(Tick tick);
    void resume();
    /// After indices have changed.
    void recast(bool rewound);
    void answer(Guest& guest, const AskWhy& question) const;
    OwnFigure ownFigureOf(const Guest& guest) const;
    void inform(Guest& guest, std::shared_ptr<const Frame>& frame) const;

    Simulation simulation_;
    std::vector<Guest> guests_;
    bool paused_ = false;
    float pace_ = 1;
    float ticksOwed_ = 0;

    std::optional<Reel> reel_;
    Witness witness_;
    bool witnessIsStale_ = false;
    // Of the take that it goes on with, for the first author who comes.
    Annals earlier_;
    std::string avatar_;
};

} // namespace populace
