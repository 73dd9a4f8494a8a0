#include "tools/playhouse.h"

#include "sim/forces/telling.h"
#include "sim/survey.h"
#include "storage/side_files.h"

namespace populace {
namespace {

constexpr Tick trailEvery = 10;
constexpr std::size_t longestTrail = 90;
constexpr std::size_t mostTrails = 2000;

std::filesystem::path memoryFileOf(std::filesystem::path world) {
    return world.empty() ? world : world.replace_extension("memory.yaml");
}

} // namespace

Playhouse::Playhouse(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this] {
        edited_ = unsent_ = session_ != nullptr;
        resample();
        advance();
    });
    connect(&document, &Document::laidOut, this, &Playhouse::resample);
    connect(&document, &Document::selectionChanged, this, &Playhouse::resample);
    connect(&document, &Document::replaced, this, [this] {
        stop();
        trails_.clear();
        // A world that is only read again keeps its take, to be retaken against what has changed.
        if (const auto& file = document_.project().file;
            file.empty() || (lastTake_ && lastTake_->project->file != file)) {
            lastTake_.reset();
            lastAnnals_ = {};
        }
        loadMemory();
        Q_EMIT shifted();
    });
    connect(&document, &Document::saved, this, [this] {
        if (const auto file = memoryFileOf(document_.project().file);
            std::exchange(memoryFile_, file) != file && keepsMemory_) {
            storeMemory();
        }
    });
}

Take Playhouse::blankTake() const {
    return {std::make_shared<const Project>(document_.project()),
            {.memory = keepsMemory_ ? memory_ : Memory()}};
}

void Playhouse::start(Take blank, State state, const std::optional<Enter>& arrival,
                      const Visit& company) {
    stop();
    adopt(std::make_unique<PlaySession>(std::move(blank), std::move(state), arrival, company));
}

void Playhouse::screen(Screening screening, Screened as) {
    stop();
    differsAt_ = screening.differsAt;
    if (as == Screened::Retake) {
        ghosts_ = ghostsOf(lastAnnals_, screening.annals);
    }
    if (const auto marked = selectionOf(document_.world(), screening.take.markedAgent);
        marked && as == Screened::Take) {
        document_.select(*marked);
    }
    adopt(std::make_unique<PlaySession>(std::move(screening)));
}

void Playhouse::resume() {
    unsent_ = edited_;
    session_->resume();
}

void Playhouse::adopt(std::unique_ptr<PlaySession> session) {
    session_ = std::move(session);
    edited_ = unsent_ = false;
    survey_.emplace();
    trails_.clear();
    trailsLaid_ = -trailEvery;
    connect(session_.get(), &PlaySession::remarked, this, &Playhouse::remarked);
    connect(session_.get(), &PlaySession::advanced, this, &Playhouse::advance);
    connect(session_.get(), &PlaySession::answered, this, &Playhouse::answered);
    connect(session_.get(), &PlaySession::shifted, this, &Playhouse::shifted);
    connect(session_.get(), &PlaySession::revised, this, [this] {
        survey_->ties.clear();
        survey_->courses.clear();
    });
    connect(session_.get(), &PlaySession::surveyed, this, [this](const Survey& survey) {
        survey_ = survey;
        Q_EMIT surveyed();
    });
    resample();
    Q_EMIT turned();
}

void Playhouse::stop() {
    if (session_) {
        lastTake_ = session_->take();
        lastAnnals_ = annals();
        ghosts_.clear();
        differsAt_.reset();
        memory_ = std::exchange(session_, nullptr)->finish();
        if (keepsMemory_) {
            storeMemory();
        }
        resample();
        Q_EMIT turned();
    }
}

void Playhouse::advance() {
    if (!underWay()) {
        return;
    }
    if (unsent_ && !session_->revising() && !session_->rewound()) {
        unsent_ = false;
        session_->revise(document_.project());
    }
    layTrails();
    Q_EMIT advanced();
}

void Playhouse::layTrails() {
    const Frame& frame = *session_->client().snapshot().frame;
    if (frame.tick < trailsLaid_ || frame.tick > trailsLaid_ + 20 * trailEvery) {
        trails_.clear(); // It has been wound.
    } else if (frame.tick - trailsLaid_ < trailEvery) {
        return;
    }
    trailsLaid_ = frame.tick;
    // The last are kept, since the avatar is among them.
    const auto figures = std::span(frame.figures).last(std::min(frame.figures.size(), mostTrails));
    if (trails_.size() != figures.size()) {
        trails_.assign(figures.size(), {});
    }
    for (std::size_t i = 0; i < figures.size(); ++i) {
        trails_[i].push_back(figures[i].position);
        if (trails_[i].size() > longestTrail) {
            trails_[i].pop_front();
        }
    }
}

std::vector<Figure> Playhouse::figures() const {
    return underWay() ? session_->figures() : document_.layout().frame.figures;
}

Showing Playhouse::showingOf(std::span<const Figure> figures) const {
    const State& state = document_.layout().state;
    const Inhabitant selected = find(document_.selection());
    const Frame& frame =
        underWay() ? *session_->client().snapshot().frame : document_.layout().frame;
    return {.roster = underWay() ? session_->client().roster() : state.roster,
            .figures = figures,
            .seconds = underWay() ? session_->seconds() : 0,
            .floor = [scenery =
                          state.scenery](Vec2 point) { return scenery->terrain().heightAt(point); },
            .selected = selected < figures.size() && figures[selected].mode != Mode::Absent
                            ? selected
                            : nobody,
            .conducts = frame.conducts,
            .props = frame.props,
            .dynamics = underWay() ? &frame.dynamics : nullptr,
            .blocks = frame.blocks};
}

Inhabitant Playhouse::find(const Selection& selection) const {
    if (!selection.isInhabitant()) {
        return nobody;
    }
    const std::string id = idOf(document_.world(), selection);
    return underWay() ? session_->find(id) : document_.layout().state.find(id);
}

void Playhouse::surveyAround(std::optional<Vec2> place) {
    constexpr float worthAskingAgain = 4;
    const std::size_t most = place ? Sample().most : 0;
    if (most != sample_.most ||
        glm::distance(place.value_or(sample_.around), sample_.around) > worthAskingAgain) {
        sample_.most = most;
        sample_.around = place.value_or(Vec2(0));
        resample();
    }
}

void Playhouse::watchMind(const std::string& mind) {
    if (std::exchange(sample_.mind, mind) != mind && session_) {
        resample();
    }
}

void Playhouse::watchForces(bool watched) {
    if (std::exchange(sample_.arrows, watched) != watched) {
        resample();
    }
}

void Playhouse::resample() {
    sample_.thinker = idOf(document_.world(), document_.selection());
    sample_.agents.clear();
    for (const Selection& selection : document_.selections()) {
        if (selection.isInhabitant() && sample_.agents.size() < sample_.most) {
            sample_.agents.push_back(idOf(document_.world(), selection));
        }
    }
    if (session_) {
        session_->setSample(sample_);
        session_->follow(idOf(document_.world(), document_.selection()));
    } else {
        survey_.reset();
        Q_EMIT surveyed();
    }
}

const Survey& Playhouse::survey() const {
    if (!survey_) {
        const State& state = document_.layout().state;
        survey_ = sample_.most > 0 ? surveyOf(state, sample_) : Survey();
        survey_->courses =
            sample_.most > 0 ? document_.keeper().review().routes : std::vector<Survey::Course>();
        survey_->grudges = grudgesOf(state, memory_);
        survey_->arrows = sample_.arrows ? arrowsOf(state, sample_) : std::vector<ForceArrow>();
    }
    return *survey_;
}

void Playhouse::setKeepsMemory(bool keeps) {
    keepsMemory_ = keeps;
    if (keeps) {
        storeMemory();
    } else if (std::error_code notThere; !memoryFile_.empty()) {
        std::filesystem::remove(memoryFile_, notThere);
    }
}

void Playhouse::forget(const std::string& agent) {
    std::erase_if(memory_.recollections,
                  [&](const Recollection& one) { return agent.empty() || one.agent == agent; });
    if (session_) {
        session_->send(Forget{agent});
    } else if (keepsMemory_) {
        storeMemory();
    }
    resample();
}

void Playhouse::loadMemory() {
    memoryFile_ = memoryFileOf(document_.project().file);
    std::error_code notThere;
    const bool stored = std::filesystem::exists(memoryFile_, notThere);
    const Result<Memory> memory = stored ? populace::loadMemory(memoryFile_) : Memory();
    keepsMemory_ = stored && memory;
    memory_ = memory ? *memory : Memory();
    if (!memory) {
        Q_EMIT remarked(QString::fromStdString(toText(memory.diagnostics())).trimmed());
    }
}

void Playhouse::storeMemory() {
    if (const Status saved = memoryFile_.empty() ? Done{} : saveMemory(memory_, memoryFile_);
        !saved) {
        Q_EMIT remarked(QString::fromStdString(toText(saved.diagnostics())).trimmed());
    }
}

} // namespace populace
