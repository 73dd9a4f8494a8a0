#pragma once

#include "replay/replayed_take.h"
#include "session/link.h"

namespace populace {

enum class Rights {
    Visitor,
    Author, ///< May also set the pace, rewind, edit, inspect and possess.
};

/// Runs a simulation for its clients. It has no clock: its owner says when to step.
class Host {
public:
    enum class Records : bool { No, Yes };

    explicit Host(Simulation simulation, Records records = Records::No);
    /// Continues a take, paused at its marked tick.
    explicit Host(ReplayedTake replayed);

    /// Makes a host that records count at this world's lines, from the present tick on.
    void startCounting(const World& world);
    /// Whose profiles a client is sent. A network client makes the agents' own from the published
    /// world.
    enum class Profiles : std::uint8_t { OfEveryone, OfVisitors };
    void admit(std::unique_ptr<HostLink> link, Rights rights,
               Profiles profiles = Profiles::OfEveryone);
    /// Handles every waiting message, client by client, and sends them updates.
    void serve();
    /// Runs one tick at the usual pace, and none while paused. `beforeEach` runs before each tick
    /// that is not a replay.
    void step(const std::function<void()>& beforeEach = {});

    const Simulation& simulation() const { return simulation_; }

private:
    struct Peer {
        std::unique_ptr<HostLink> link;
        Rights rights = Rights::Visitor;
        Profiles profiles = Profiles::OfEveryone;
        /// The visitor's id. Its index is not enough, since a rewind may take it out of the world
        /// and bring it back.
        std::string name;
        Inhabitant visitor = nobody;
        Tick watchesEvery = 0;
        Inhabitant profilesSent = 0;
        std::optional<Tick> lastUpdateTick;
        Inhabitant possessed = nobody;
        /// The time of its last timed steer, and the tick at which that came.
        std::optional<std::pair<double, Tick>> steeredAt;

        Inhabitant steered() const { return possessed != nobody ? possessed : visitor; }
    };

    bool replays() const { return replayBuffer_ && !replayBuffer_->isAtEnd(simulation_); }
    void tick();
    void sendToAuthors(const ToClient& message);
    void sendToWatchers(const ToClient& message);
    /// Sends a profile that has changed to those who have the old one.
    void sendProfile(Inhabitant one);
    void steer(Peer& peer, const TimedSteer& timed);
    void stopIfSilent(Peer& peer);
    void onCommandApplied(Peer& peer, const Command& command, Inhabitant concerned);
    void handleMessage(Peer& peer, ToHost message);
    /// Returns whether the client is an author. Any other is told that only the author may do
    /// `what`.
    static bool requireAuthor(Peer& peer, std::string_view what);
    bool mayRewind(Peer& peer) const;
    Result<Inhabitant> applyCommand(const Command& command);
    void applyCommand(Peer& peer, Command command);
    void seek(Tick tick);
    void resume();
    /// Resends the roster and the frame after inhabitant indices have changed.
    void resyncClients(bool rewound);
    void answer(Peer& peer, const AskWhy& question) const;
    OwnFigure ownFigureOf(const Peer& peer) const;
    void sendUpdates(Peer& peer, std::shared_ptr<const Frame>& frame) const;

    Simulation simulation_;
    std::vector<Peer> peers_;
    bool paused_ = false;
    float pace_ = 1;
    float ticksOwed_ = 0;

    std::optional<ReplayBuffer> replayBuffer_;
    EventRecorder eventRecorder_;
    CrossingCounter crossingCounter_;
    bool recorderIsStale_ = false;
    // The log of the take that it continues, kept for the first author who connects.
    EventLog initialLog_;
    std::string avatar_;
};

} // namespace populace
