#include "workbench/play_controller.h"

#include "replay/replayed_take.h"
#include "sim/forces/force_reports.h"
#include "sim/inspection/inspect.h"
#include "sim/state.h"
#include "storage/side_files.h"
#include "workbench/renamed_events.h"
#include "world/original_ids.h"

namespace populace {
namespace {

constexpr Tick trailIntervalTicks = 10;
constexpr std::size_t longestTrail = 90;
constexpr std::size_t maxTrails = 2000;

} // namespace

PlayController::PlayController(Document& document) : document_(document) {
    watchRenames(document, *this, [this](const OriginalIds& before) {
        renameInEventLog(lastEventLog_, before, document_.world());
    });
    connect(&document, &Document::changed, this, [this] {
        edited_ = hasUnsentEdits_ = session_ != nullptr;
        updateInspectionQuery();
        advance();
    });
    connect(&document, &Document::layoutUpdated, this, &PlayController::updateInspectionQuery);
    connect(&document, &Document::selectionChanged, this, &PlayController::updateInspectionQuery);
    connect(&document, &Document::replaced, this, [this] {
        stop();
        trails_.clear();
        // A world that is only reloaded keeps its take, so that it can be retaken against the
        // changes.
        if (const auto& file = document_.project().file;
            file.empty() || (lastTake_ && lastTake_->project->file != file)) {
            lastTake_.reset();
            lastEventLog_ = {};
        }
        loadMemory();
        Q_EMIT playbackChanged();
    });
    connect(&document, &Document::saved, this, [this] {
        if (const auto file = memoryFileOf(document_.project().file);
            std::exchange(memoryFile_, file) != file && keepsMemory_) {
            storeMemory();
        }
    });
}

Take PlayController::blankTake() const {
    return {std::make_shared<const Project>(document_.project()),
            {.memory = keepsMemory_ ? memory_ : Memory()}};
}

void PlayController::start(Take blank, State state, const std::optional<Enter>& arrival,
                           const Visit& scriptedVisit) {
    stop();
    attachSession(
        std::make_unique<PlaySession>(std::move(blank), std::move(state), arrival, scriptedVisit));
}

void PlayController::startReplay(ReplayedTake replayed, ReplayKind as) {
    stop();
    divergenceTick_ = replayed.differsAt;
    if (as == ReplayKind::Retake) {
        ghosts_ = ghostsOf(lastEventLog_, replayed.eventLog);
    }
    if (const auto marked = selectionOf(document_.world(), replayed.take.markedAgent);
        marked && as == ReplayKind::Take) {
        document_.select(*marked);
    }
    attachSession(std::make_unique<PlaySession>(std::move(replayed)));
}

void PlayController::resume() {
    hasUnsentEdits_ = edited_;
    session_->resume();
}

void PlayController::attachSession(std::unique_ptr<PlaySession> session) {
    session_ = std::move(session);
    edited_ = hasUnsentEdits_ = false;
    inspection_.emplace();
    trails_.clear();
    lastTrailTick_ = -trailIntervalTicks;
    connect(session_.get(), &PlaySession::messagePosted, this, &PlayController::messagePosted);
    connect(session_.get(), &PlaySession::frameAdvanced, this, &PlayController::advance);
    connect(session_.get(), &PlaySession::whyAnswered, this, &PlayController::whyAnswered);
    connect(session_.get(), &PlaySession::playbackChanged, this, &PlayController::playbackChanged);
    connect(session_.get(), &PlaySession::rosterChanged, this, [this] {
        inspection_->relations.clear();
        inspection_->paths.clear();
        trailOwners_.clear();
    });
    connect(session_.get(), &PlaySession::inspectionReceived, this,
            [this](const Inspection& inspection) {
                inspection_ = inspection;
                Q_EMIT inspectionReceived();
            });
    updateInspectionQuery();
    Q_EMIT playStateChanged();
}

void PlayController::stop() {
    if (session_) {
        lastTake_ = session_->take();
        lastEventLog_ = eventLog();
        renameInEventLog(lastEventLog_, OriginalIds(lastTake_->project->world), document_.world());
        ghosts_.clear();
        divergenceTick_.reset();
        memory_ = std::exchange(session_, nullptr)->finish();
        if (keepsMemory_) {
            storeMemory();
        }
        updateInspectionQuery();
        Q_EMIT playStateChanged();
    }
}

void PlayController::advance() {
    if (!isRunning()) {
        return;
    }
    if (hasUnsentEdits_ && !session_->updatePending() && !session_->rewound()) {
        hasUnsentEdits_ = false;
        session_->updateProject(document_.project());
    }
    updateTrails();
    Q_EMIT frameAdvanced();
}

void PlayController::updateTrails() {
    const Frame& frame = *session_->client().snapshot().frame;
    if (frame.tick < lastTrailTick_ || frame.tick > lastTrailTick_ + 20 * trailIntervalTicks) {
        trails_.clear(); // There has been a seek.
    } else if (frame.tick - lastTrailTick_ < trailIntervalTicks) {
        return;
    }
    lastTrailTick_ = frame.tick;
    // The last of those present are the ones kept, since the avatar is among them.
    std::vector<std::deque<Vec3>> trails;
    std::map<Inhabitant, std::size_t> owners;
    for (auto one = static_cast<Inhabitant>(frame.figures.size());
         one-- > 0 && trails.size() < maxTrails;) {
        if (frame.figures[one].mode == Mode::Absent) {
            continue;
        }
        const auto known = trailOwners_.find(one);
        owners[one] = trails.size();
        std::deque<Vec3>& trail = known != trailOwners_.end() && known->second < trails_.size()
                                      ? trails.emplace_back(std::move(trails_[known->second]))
                                      : trails.emplace_back();
        trail.push_back(frame.figures[one].position);
        if (trail.size() > longestTrail) {
            trail.pop_front();
        }
    }
    trails_ = std::move(trails);
    trailOwners_ = std::move(owners);
}

std::vector<Figure> PlayController::figures() const {
    return isRunning() ? session_->figures() : document_.layout().frame.figures;
}

DisplayState PlayController::displayStateOf(std::span<const Figure> figures) const {
    const State& state = document_.layout().state();
    const Inhabitant selected = find(document_.selection());
    const Frame& frame =
        isRunning() ? *session_->client().snapshot().frame : document_.layout().frame;
    return {
        .roster = isRunning() ? session_->client().roster() : state.roster,
        .figures = figures,
        .seconds = isRunning() ? session_->seconds() : 0,
        .floor = [scenery = state.scenery](const Vec3& point) { return scenery->floorNear(point); },
        .selected =
            selected < figures.size() && figures[selected].mode != Mode::Absent ? selected : nobody,
        .activities = frame.activities,
        .props = frame.props,
        .dynamics = isRunning() ? &frame.dynamics : nullptr,
        .blocks = frame.blocks};
}

Inhabitant PlayController::find(const Selection& selection) const {
    if (!selection.isInhabitant()) {
        return nobody;
    }
    const std::string id = idOf(document_.world(), selection);
    return isRunning() ? session_->find(id) : document_.layout().state().find(id);
}

void PlayController::inspectAround(std::optional<Vec2> place) {
    constexpr float requeryDistance = 4;
    const std::size_t most = place ? InspectionQuery().maxAgents : 0;
    if (most != query_.maxAgents ||
        glm::distance(place.value_or(query_.around), query_.around) > requeryDistance) {
        query_.maxAgents = most;
        query_.around = place.value_or(Vec2(0));
        updateInspectionQuery();
    }
}

void PlayController::watchMind(const std::string& mind) {
    if (std::exchange(query_.mind, mind) != mind && session_) {
        updateInspectionQuery();
    }
}

void PlayController::watchForces(bool watched) {
    if (std::exchange(query_.arrows, watched) != watched) {
        updateInspectionQuery();
    }
}

void PlayController::watchAnimat(bool watched) {
    if (std::exchange(watchesAnimat_, watched) != watched) {
        updateInspectionQuery();
    }
}

void PlayController::updateInspectionQuery() {
    query_.thinker = idOf(document_.world(), document_.selection());
    query_.animat = watchesAnimat_ && session_ ? query_.thinker : "";
    query_.agents.clear();
    for (const Selection& selection : document_.selections()) {
        if (selection.isInhabitant() && query_.agents.size() < query_.maxAgents) {
            query_.agents.push_back(idOf(document_.world(), selection));
        }
    }
    if (session_) {
        session_->setInspectionQuery(query_);
        session_->follow(idOf(document_.world(), document_.selection()));
    } else {
        inspection_.reset();
        Q_EMIT inspectionReceived();
    }
}

const Inspection& PlayController::inspection() const {
    if (!inspection_) {
        const State& state = document_.layout().state();
        inspection_ = query_.maxAgents > 0 ? inspect(state, query_) : Inspection();
        inspection_->paths = query_.maxAgents > 0 ? document_.layoutUpdater().review().routes
                                                  : std::vector<Inspection::PlannedPath>();
        inspection_->adaptedFeelings =
            adaptedFeelingsOf(state, state.originalIds.withPresentIds(memory_));
        inspection_->arrows = query_.arrows ? arrowsOf(state, query_) : std::vector<ForceArrow>();
    }
    return *inspection_;
}

void PlayController::setKeepsMemory(bool keeps) {
    keepsMemory_ = keeps;
    if (keeps) {
        storeMemory();
    } else if (std::error_code notThere; !memoryFile_.empty()) {
        std::filesystem::remove(memoryFile_, notThere);
    }
}

void PlayController::forget(const std::string& agent) {
    followRenamesInMemory();
    std::erase_if(memory_.recollections,
                  [&](const Recollection& one) { return agent.empty() || one.agent == agent; });
    if (session_) {
        session_->send(Forget{agent});
    } else if (keepsMemory_) {
        storeMemory();
    }
    updateInspectionQuery();
}

void PlayController::loadMemory() {
    memoryFile_ = memoryFileOf(document_.project().file);
    std::error_code notThere;
    const bool stored = std::filesystem::exists(memoryFile_, notThere);
    const Result<Memory> memory = stored ? populace::loadMemory(memoryFile_) : Memory();
    keepsMemory_ = stored && memory;
    memory_ = memory ? *memory : Memory();
    if (!memory) {
        Q_EMIT messagePosted(QString::fromStdString(toText(memory.diagnostics())).trimmed());
    }
}

void PlayController::followRenamesInMemory() {
    memory_ = OriginalIds(document_.world()).withPresentIds(std::move(memory_));
}

void PlayController::storeMemory() {
    followRenamesInMemory();
    if (const Status saved = memoryFile_.empty() ? Done{} : saveMemory(memory_, memoryFile_);
        !saved) {
        Q_EMIT messagePosted(QString::fromStdString(toText(saved.diagnostics())).trimmed());
    }
}

} // namespace populace
