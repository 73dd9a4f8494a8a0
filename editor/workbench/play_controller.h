#pragma once

#include "display/display_state.h"
#include "document/document.h"
#include "play/play_session.h"
#include "workbench/ghosts.h"

#include <deque>

namespace populace {

/// Plays the document, and passes its edits to the running world. Views get the figures from it,
/// both in and out of play.
class PlayController : public QObject {
    Q_OBJECT

public:
    explicit PlayController(Document& document);

    /// Null outside play.
    PlaySession* session() const { return session_.get(); }
    bool isRunning() const { return session_ && session_->isRunning(); }
    /// A take of the document as it stands, with nothing in it yet.
    Take blankTake() const;
    /// `state` is the initial state of `blank`.
    void start(Take blank, State state, const std::optional<Enter>& arrival,
               const Visit& scriptedVisit);
    /// Replays a take of the current document. For a retake, the previous take's paths stay as
    /// ghosts.
    enum class ReplayKind : bool { Take, Retake };
    void startReplay(ReplayedTake replayed, ReplayKind as);
    /// Plays on from the present tick, with whatever edits were made while it was rewound.
    void resume();
    void stop();

    /// The take of the current play, or else of the last one. None before the first.
    std::optional<Take> take() const { return session_ ? session_->take() : lastTake_; }
    bool hasTake() const {
        return session_ ? session_->length() > 0 : lastTake_ && lastTake_->length() > 0;
    }
    const EventLog& eventLog() const {
        return session_ ? session_->client().eventLog() : lastEventLog_;
    }
    const std::vector<Ghost>& ghosts() const { return ghosts_; }
    /// The first tick at which the replay diverges from what was recorded.
    std::optional<Tick> divergenceTick() const { return divergenceTick_; }

    std::vector<Figure> figures() const;
    /// The result is valid as long as `figures` is, and the document is unchanged.
    DisplayState displayStateOf(std::span<const Figure> figures) const;
    /// The selected inhabitant's index among the figures, or `nobody`.
    Inhabitant find(const Selection& selection) const;

    /// Chooses whose feelings and paths the inspection reports: the selected inhabitants, or else
    /// those near a place. With no place, nobody's.
    void inspectAround(std::optional<Vec2> place);
    /// Makes the inspection report a mind's state, in the selected inhabitant if that runs it.
    void watchMind(const std::string& mind);
    /// Makes the inspection report what each force field does.
    void watchForces(bool watched);
    /// Makes the inspection report the retinas, muscles and drives of the selected inhabitant.
    void watchAnimat(bool watched);
    const Inspection& inspection() const;
    /// Each inhabitant's recent positions. They stay after Stop, until the next Play.
    const std::vector<std::deque<Vec3>>& trails() const { return trails_; }

    /// Whether adapted feelings persist from one play to the next, in a file beside the world.
    bool keepsMemory() const { return keepsMemory_; }
    void setKeepsMemory(bool keeps);

    /// With no id, everyone forgets.
    void forget(const std::string& agent);

Q_SIGNALS:
    /// Play has started or stopped.
    void playStateChanged();
    /// It is time to draw a new frame.
    void frameAdvanced();
    void inspectionReceived();
    void whyAnswered();
    /// Playback has paused, sought or resumed.
    void playbackChanged();
    void messagePosted(const QString& message);

private:
    void attachSession(std::unique_ptr<PlaySession> session);
    void advance();
    void updateInspectionQuery();
    void updateTrails();
    void loadMemory();
    void followRenamesInMemory();
    void storeMemory();

    Document& document_;
    std::unique_ptr<PlaySession> session_;
    bool hasUnsentEdits_ = false; ///< The running world lacks the latest edits.
    bool edited_ = false;         ///< The document has changed since the take began.
    std::optional<Take> lastTake_;
    EventLog lastEventLog_;
    std::vector<Ghost> ghosts_;
    std::optional<Tick> divergenceTick_;
    InspectionQuery query_{.maxAgents = 0};
    bool watchesAnimat_ = false;
    mutable std::optional<Inspection> inspection_;
    std::vector<std::deque<Vec3>> trails_;
    std::map<Inhabitant, std::size_t> trailOwners_; ///< Indices into `trails_`.
    Tick lastTrailTick_ = 0;
    Memory memory_; ///< From the last play.
    bool keepsMemory_ = false;
    std::filesystem::path memoryFile_; ///< Empty until the world is saved.
};

} // namespace populace
