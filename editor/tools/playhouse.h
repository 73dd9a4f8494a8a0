#pragma once

#include "document/document.h"
#include "play/play_session.h"
#include "staging/showing.h"
#include "tools/ghosts.h"

#include <deque>

namespace populace {

/// Plays the document, and keeps the running world up with its edits. Views ask it who is where,
/// whether or not it plays.
class PlayController : public QObject {
    Q_OBJECT

public:
    explicit PlayController(Document& document);

    /// Null outside play.
    PlaySession* session() const { return session_.get(); }
    bool isRunning() const { return session_ && session_->isRunning(); }
    /// A take of the document as it stands, with nothing in it yet.
    Take blankTake() const;
    /// `state` is what `blank` begins with.
    void start(Take blank, State state, const std::optional<Enter>& arrival,
               const Visit& scriptedVisit);
    /// Opens a take of the document as it stands. For a retake, the last one's paths stay as
    /// ghosts.
    enum class ReplayKind : bool { Take, Retake };
    void startReplay(ReplayedTake replayed, ReplayKind as);
    /// Plays on from the present tick, with whatever edits were made while it was rewound.
    void resume();
    void stop();

    /// Of the play that is going on, or else of the last one. None before the first.
    std::optional<Take> take() const { return session_ ? session_->take() : lastTake_; }
    bool hasTake() const {
        return session_ ? session_->length() > 0 : lastTake_ && lastTake_->length() > 0;
    }
    const EventLog& eventLog() const {
        return session_ ? session_->client().eventLog() : lastEventLog_;
    }
    const std::vector<Ghost>& ghosts() const { return ghosts_; }
    /// The first tick at which what is being screened parts from what was recorded.
    std::optional<Tick> divergenceTick() const { return divergenceTick_; }

    std::vector<Figure> figures() const;
    /// It is good for as long as the figures are, and the document is unchanged.
    DisplayState displayStateOf(std::span<const Figure> figures) const;
    /// Its index among the figures, or `nobody`.
    Inhabitant find(const Selection& selection) const;

    /// Whom the survey's ties and courses are about: the selected, or else those near a place.
    /// With no place, nobody.
    void inspectAround(std::optional<Vec2> place);
    /// Has the survey tell of a mind, in the selected inhabitant if that has it.
    void watchMind(const std::string& mind);
    /// Has the survey tell what each force field does.
    void watchForces(bool watched);
    const Inspection& inspection() const;
    /// Where each has lately been. They stay after Stop, until the next Play.
    const std::vector<std::deque<Vec3>>& trails() const { return trails_; }

    /// Whether adapted feelings go from one play to the next, in a file beside the world.
    bool keepsMemory() const { return keepsMemory_; }
    void setKeepsMemory(bool keeps);

    /// With no id, everyone forgets.
    void forget(const std::string& agent);

Q_SIGNALS:
    /// Play has started or stopped.
    void playStateChanged();
    /// It is time for a new picture.
    void frameAdvanced();
    void inspectionReceived();
    void whyAnswered();
    /// Play has been paused, wound or let run.
    void playbackChanged();
    void messagePosted(const QString& message);

private:
    void attachSession(std::unique_ptr<PlaySession> session);
    void advance();
    void updateInspectionQuery();
    void updateTrails();
    void loadMemory();
    void storeMemory();

    Document& document_;
    std::unique_ptr<PlaySession> session_;
    bool hasUnsentEdits_ = false; ///< The document has changed since the running world was told.
    bool edited_ = false;         ///< It has changed since the take began.
    std::optional<Take> lastTake_;
    EventLog lastEventLog_;
    std::vector<Ghost> ghosts_;
    std::optional<Tick> divergenceTick_;
    InspectionQuery sample_{.maxAgents = 0};
    mutable std::optional<Inspection> inspection_;
    std::vector<std::deque<Vec3>> trails_;
    Tick lastTrailTick_ = 0;
    Memory memory_; ///< Of the last play.
    bool keepsMemory_ = false;
    std::filesystem::path memoryFile_; ///< Empty if there is no place for it.
};

} // namespace populace
