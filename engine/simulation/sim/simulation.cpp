#include "sim/simulation.h"

#include "core/language.h"
#include "sim/animats/deciding.h"
#include "sim/animats/feeding.h"
#include "sim/animats/swimming.h"
#include "sim/commands.h"
#include "sim/forces/force_reports.h"
#include "sim/minds/frame_output.h"
#include "sim/parallel.h"
#include "sim/perception/moods.h"
#include "sim/phases/adaptation.h"
#include "sim/phases/bodies.h"
#include "sim/phases/contacts.h"
#include "sim/phases/feelings.h"
#include "sim/phases/forces.h"
#include "sim/phases/hearing.h"
#include "sim/phases/links.h"
#include "sim/phases/minds.h"
#include "sim/phases/path_following.h"
#include "sim/phases/path_planning.h"
#include "sim/phases/performers.h"
#include "sim/phases/reactions.h"
#include "sim/phases/roles.h"
#include "sim/phases/routines.h"
#include "sim/street/companions.h"
#include "sim/street/errands.h"
#include "sim/street/streams.h"
#include "sim/street/street_reports.h"
#include "sim/traffic/traffic.h"
#include "sim/visitors/carrying.h"

#include <chrono>
#include <numeric>

namespace populace {
namespace {

/// Only for profiling. The clock never affects the state.
double measureSeconds(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Takes each strip through three phases while it is in the cache. They read other strips only in
/// the crowd's columns of the last tick. The time is shared out as the strips spent it.
void steerAndMove(State& state, Crowd& crowd, const Intents& intents, PhaseTimes& times) {
    std::vector<glm::dvec3> spent(crowd.grid.strips());
    const double seconds = measureSeconds([&] {
        forEachStrip(crowd, [&](std::uint32_t strip) {
            spent[strip].x = measureSeconds([&] { flock(crowd, state, strip); });
            spent[strip].y = measureSeconds([&] { avoid(crowd, state, intents, strip); });
            spent[strip].z = measureSeconds([&] { moveBodies(state, crowd, intents, strip); });
        });
    });
    const glm::dvec3 sums = std::accumulate(spent.begin(), spent.end(), glm::dvec3(1e-12));
    const glm::dvec3 shares = sums * (seconds / (sums.x + sums.y + sums.z));
    times.insert(times.end(), {{marked("flocking"), shares.x},
                               {marked("avoidance"), shares.y},
                               {marked("bodies"), shares.z}});
}

} // namespace

struct Simulation::Scratch {
    ThreadPool workers;
    Crowd crowd;
    FeelingTargets targets;
    Intents intents; ///< Those of free slots are empty.
    Navigation navigation{};
};

Simulation::Simulation(State state, int threads)
    : state_(std::move(state)), scratch_(std::make_unique<Scratch>(Scratch{ThreadPool(threads)})) {
    prepareMeshes();
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

Result<Inhabitant> Simulation::applyCommand(const Command& command) {
    auto outcome = populace::applyCommand(state_, command);
    if (std::holds_alternative<UpdateProject>(command)) {
        prepareMeshes();
    }
    if (std::holds_alternative<UpdateProject>(command) ||
        std::holds_alternative<RestoreState>(command)) {
        scratch_->intents.clear();
    }
    return outcome;
}

void Simulation::prepareMeshes() {
    scratch_->workers.run([this] { prepareNavigation(scratch_->navigation, state_); });
}

void Simulation::step() {
    events_.clear();
    times_.clear();
    scratch_->workers.run([this] { runPhases(); });
    ++state_.tick;
}

void Simulation::restore(const State& state) {
    state_ = state;
    scratch_->intents.clear();
    events_.clear();
}

/// A phase that has several passes is listed once, with their sum.
void Simulation::phase(std::string_view name, const auto& work) {
    const double seconds = measureSeconds(work);
    const auto listed = std::ranges::find(times_, name, &PhaseTime::name);
    (listed != times_.end() ? *listed : times_.emplace_back(PhaseTime{name})).seconds += seconds;
}

void Simulation::runPhases() {
    Crowd& crowd = scratch_->crowd;
    Intents& intents = scratch_->intents;

    phase(marked("sorting"), [&] { sortCrowd(crowd, state_); });
    phase(marked("crowd data"), [&] { fillCrowdColumns(crowd, state_); });
    phase(marked("hearing"), [&] { hearSounds(state_, crowd); });
    const bool hasAnimats = !state_.animats.all.empty();
    if (hasAnimats) {
        phase(marked("eyes and drives"), [&] { senseAndDecide(state_, crowd); });
    }
    phase(marked("feelings"), [&] { updateReactions(state_, crowd, scratch_->targets); });
    phase(marked("routines"), [&] { followRoutines(state_, intents); });
    if (state_.forces.fields) {
        phase(marked("intent"), [&] { followFields(state_, intents); });
    }
    followDrives(state_, intents);
    const bool hasErrands = !state_.street.errands.empty();
    const bool hasGroups = !state_.street.companions.empty();
    if (hasGroups) {
        phase(marked("companions"), [&] { shareFright(state_); });
    }
    if (hasErrands) {
        phase(marked("activities"), [&] { decideErrands(state_); });
    }
    if (!state_.minds.instances.empty()) {
        phase(marked("minds"), [&] { runMinds(state_, crowd, intents); });
    }
    if (hasErrands) {
        phase(marked("activities"), [&] { steerErrands(state_, crowd, intents); });
    }
    phase(marked("roles"), [&] { runRoles(state_, crowd, intents); });
    phase(marked("reactions"), [&] { actOnFeelings(state_, intents); });
    applyPossessionInput(state_, intents);
    if (hasGroups) {
        phase(marked("companions"), [&] { followLeaders(state_, intents); });
    }
    holdRiders(state_, intents);
    const bool hasPerformers = !state_.clips.soloPaths.empty() || state_.clips.anyInTime;
    if (hasPerformers) {
        rootPerformers(state_, intents);
    }
    phase(marked("pathfinding"),
          [&] { followPaths(state_, scratch_->navigation, intents, events_); });
    if (hasGroups) {
        phase(marked("companions"), [&] { keepFormations(state_, crowd, intents); });
    }
    phase(marked("right of way"), [&] { directTraffic(state_, crowd, intents, events_); });
    phase(marked("steering"), [&] {
        forEachSlotRange(crowd,
                         [&](SlotRange slots) { gatherWishes(crowd, state_, intents, slots); });
    });
    steerAndMove(state_, crowd, intents, times_);
    if (hasAnimats) {
        phase(marked("muscles"), [&] { swimByMuscle(state_, crowd, intents); });
    }
    if (hasPerformers) {
        phase(marked("performers"), [&] { movePerformers(state_, crowd); });
    }
    if (state_.forces.fields) {
        phase(marked("forces"), [&] { applyForces(state_); });
    }
    phase(marked("contacts"), [&] { resolveContacts(state_, crowd, intents, events_); });
    if (!state_.scenery->links().empty() || !state_.rides.empty()) {
        phase(marked("links"), [&] { rideLinks(state_); });
    }
    phase(marked("adaptation"), [&] { adaptFeelings(state_, crowd, intents, events_); });
    if (hasAnimats || !state_.animats.food.empty()) {
        phase(marked("feeding"), [&] { updateFeeding(state_, crowd); });
    }
    if (!state_.street.streams.empty()) {
        phase(marked("sources and sinks"), [&] { runStreams(state_, crowd, intents, events_); });
    }
}

Figure figureOf(const State& state, Inhabitant one) {
    const Kinematics& body = state.kinematics[one];
    const Reaction& reaction = state.reactions[one];
    const RoutineProgress& progress = state.routineProgress[one];
    const InputState* inputState = state.inputStateOf(one);
    const Animat* animat = state.animats.find(one);
    if (state.isSlot(one) && !state.isPresent(one)) {
        return {.position = body.position, .mode = Mode::Absent};
    }
    return {.position = body.position,
            .velocity = body.velocity,
            .heading = body.heading,
            .pitch = body.pitch,
            .gaze = body.gaze,
            .focus = reaction.focus,
            .actionBegan = body.actionBegan,
            .mode = reaction.mode,
            .action = body.action,
            .gesture = inputState != nullptr ? inputState->gesture : gestureOf(state, one),
            .mood = moodOf(state, one),
            .assetGesture = inputState != nullptr ? inputState->assetGesture : std::uint8_t{0},
            .reactionBegan = reaction.began,
            .heard = state.tick < progress.listensUntil ? progress.sound : Vec2(0),
            .arrival = state.isSlot(one) ? state.tripOf(one).number : 0,
            .feeling =
                reaction.focus != nobody ? bandOf(reaction.feeling) : FeelingBand::Indifferent,
            .talks = isTalking(state, one),
            .landed = state.landingStageOf(one) == Landing::Stage::Landed,
            .spine = animat != nullptr ? animat->status.spine : SpinePose()};
}

Frame frameOf(const State& state) {
    Frame frame{state.tick};
    frame.figures.reserve(state.size());
    for (Inhabitant one = 0; one < state.size(); ++one) {
        frame.figures.push_back(figureOf(state, one));
    }
    frame.activities = activitiesOf(state);
    addErrandActivities(frame.activities, state);
    frame.props = propPosesOf(state);
    frame.dynamics = dynamicsOf(state);
    for (const DroppedFood& food : state.animats.food) {
        frame.dynamics.food.push_back(food.pellet);
    }
    addLeanAndPosture(frame.activities, state);
    addVisitorActivities(frame.activities, state);
    frame.blocks = state.blocks;
    return frame;
}

Memory memoryOf(const State& state) {
    return state.originalIds.withOriginalIds({memoryTime(state), state.memory.recollections});
}

} // namespace populace
