#include "sim/minds/mind_interpreter.h"

#include "sim/perception/senses.h"
#include "sim/phases/reactions.h"

#include <utility>

namespace populace {
namespace {

float readingSeconds(const std::string& text) {
    return std::max(gestureSeconds, 1 + 0.06F * static_cast<float>(text.size()));
}

} // namespace

MindInterpreter::MindInterpreter(const State& state, const Crowd& crowd)
    : state_(state), crowd_(crowd) {
    tick = state.tick;
    tickSeconds = populace::tickSeconds;
}

void MindInterpreter::bindAgent(MindInstance& instance, std::byte* ownMemory) {
    instance_ = &instance;
    agent_ = instance.agent;
    mind_ = &compiledMindOf(state_.minds, instance);
    memory = ownMemory;
    situation = {};
    wish = {};
    action_ = Action::None;
    uninterruptible_ = false;
    insists_ = false;
}

bool MindInterpreter::distracted() const {
    const Reaction& reaction = state_.reactions[agent_];
    return reaction.mode != Mode::Calm || tick < reaction.withdrawsUntil;
}

void MindInterpreter::think(Intent& intent) {
    MindInstance& instance = *instance_;
    instance.reaching = 0;
    instance.shownTask = -1;
    instance.signals = 0;
    instance.request = MindInstance::Request::None;
    instance.requestedProp = noProp;
    instance.restartsAnimation = false;
    instance.joins = 0;
    instance.leavesToRoutine = false;
    const Thinker* thinker = mind_->modules.front().thinker.get();
    const bool possessed = !state_.possessions.empty() && state_.inputStateOf(agent_) != nullptr;
    routine_ = &intent;
    if (!possessed && instance.headway == Headway::Running) {
        instance.headway = thinker != nullptr ? thinker->think(*this) : Headway::Done;
    }
    if (instance.sitsOn != noProp &&
        (possessed || wish.velocity != Vec3(0) || action_ == Action::Perform ||
         (distracted() && !uninterruptible_))) {
        instance.sitsOn = noProp;
    }
    instance.leavesToRoutine = instance.leavesToRoutine ||
                               (instance.headway != Headway::Running && instance.sitsOn == noProp);
    const bool seated = instance.sitsOn != noProp;
    if (!possessed && (instance.headway == Headway::Running || seated)) {
        intent = {.velocity = wish.velocity,
                  .goal = atHeight(wish.goal, wish.goalHeight),
                  .face =
                      seated ? direction(state_.minds.prop(instance.sitsOn).heading) : wish.face,
                  .lookDirection = wish.attend,
                  .action = action_,
                  .seeks = wish.seeks,
                  .rooted = seated || (action_ == Action::Perform && wish.velocity == Vec3(0)) ||
                            instance.reaching > 0,
                  .insists = insists_};
    }
}

Headway MindInterpreter::fail(FailureReason failure) {
    instance_->failure = failure;
    return Headway::Failed;
}

float MindInterpreter::sampleParameter(const TaskContext& job, RandomRange MindAction::* number,
                                       float otherwise) const {
    const RandomRange& spread = job.compiled.action.*number;
    if (spread.low == spread.high) {
        return spread.given ? spread.low : otherwise;
    }
    const std::uint64_t purpose = number == &MindAction::distance ? 1
                                  : number == &MindAction::pace   ? 2
                                                                  : 3;
    return spread.sample(instance_->random[static_cast<std::uint64_t>(job.task)][purpose]);
}

Headway MindInterpreter::perform(Task task, Effort& effort) {
    const TaskContext job{task, (*mind_)[task], effort};
    const MindAction& action = job.compiled.action;
    if (job.compiled.invalid) {
        return fail(FailureReason::InvalidStep);
    }
    const VerbInfo::Kind kind = verbInfo(action.verb).kind;
    if (muted && kind != VerbInfo::Kind::Steering) {
        return Headway::Done;
    }
    if (kind == VerbInfo::Kind::Instant) {
        runInstantAction(job.compiled);
        return Headway::Done;
    }
    if (job.compiled.formula && holds(*job.compiled.formula)) {
        return Headway::Done;
    }
    if (action.seconds.given &&
        effort.ticks >= ticksIn(sampleParameter(job, &MindAction::seconds, 0))) {
        return action.verb == Verb::GoTo ? fail(FailureReason::TimedOut) : Headway::Done;
    }
    const bool outer = std::exchange(steadfast_, steadfast_ || action.steadfast);
    const bool waits = !steadfast_ && distracted();
    Headway headway = Headway::Running;
    if (action.verb == Verb::Run) { // The inner mind may handle the feeling itself.
        headway = runMind(job);
    } else if (waits) {
        effort.phase = effort.inPhase = 0; // It will have to walk back.
    } else {
        headway = runTimedAction(job);
        ++effort.inPhase;
    }
    effort.ticks += waits ? 0 : 1;
    uninterruptible_ = uninterruptible_ || (steadfast_ && headway == Headway::Running);
    steadfast_ = outer;
    if (headway == Headway::Done) {
        instance_->failure = FailureReason::None;
    }
    return headway;
}

Headway MindInterpreter::runTimedAction(const TaskContext& job) {
    switch (job.compiled.action.verb) {
    case Verb::GoTo:
        return goTo(job);
    case Verb::Follow:
        return follow(job);
    case Verb::Flee:
        return flee(job);
    case Verb::Wander:
        return wander(job);
    case Verb::Routine:
        wish = {routine_->velocity,      onGround(routine_->goal), routine_->face,
                routine_->lookDirection, routine_->seeks,          routine_->goal.y};
        action_ = muted ? action_ : routine_->action;
        instance_->leavesToRoutine = true;
        return Headway::Running;
    case Verb::Face:
    case Verb::LookAt:
        return turnTo(job);
    case Verb::Play:
        return playAnimation(job, Action::Perform, job.compiled.clipSeconds);
    case Verb::MakeGesture:
        return playAnimation(job, Action::Gesture, gestureSeconds);
    case Verb::Say:
        return playAnimation(job, Action::Gesture, readingSeconds(job.compiled.action.text));
    case Verb::Sit:
        return sit(job);
    case Verb::Join:
        return join(job);
    case Verb::GetUp:
        return getUp(job);
    case Verb::Open:
    case Verb::Close:
        return useDoor(job);
    case Verb::PickUp:
        return pickUp(job);
    case Verb::PutDown:
        return putDown(job);
    default:
        return Headway::Running;
    }
}

void MindInterpreter::runInstantAction(const CompiledTask& compiled) {
    if (compiled.action.verb == Verb::Express) {
        instance_->mood = compiled.action.expression;
    } else if (compiled.action.verb == Verb::Set) {
        (*this)[Slot<float>{compiled.index * 4}] = value(*compiled.formula);
    } else if (compiled.action.verb == Verb::Signal) {
        instance_->signals |= 1U << compiled.index;
    }
}

Headway MindInterpreter::runMind(const TaskContext& job) {
    const CompiledMind::Module& module = mind_->modules[job.compiled.index];
    if (std::exchange(job.effort.phase, 1) == 0) {
        std::fill(memory + module.begin, memory + module.end, std::byte{});
    }
    const Situation outer = situation;
    const Headway headway =
        module.thinker ? module.thinker->think(*this) : fail(FailureReason::InvalidStep);
    situation = outer;
    return headway;
}

/// The errand is begun for it, and ends by itself. `mark.x` has how many had ended before.
Headway MindInterpreter::join(const TaskContext& job) {
    const Errand& errand = state_.street.errands[agent_];
    const auto activity = static_cast<std::int32_t>(job.compiled.index);
    if (job.effort.phase == 0) {
        job.nextPhase();
        job.effort.mark.x = errand.ended;
    }
    if (job.effort.mark.x != static_cast<float>(errand.ended) && errand.lastActivity == activity &&
        errand.activity == noActivity) {
        return errand.lastOutcome == ActivityOutcome::Done
                   ? Headway::Done
                   : fail(errand.lastOutcome == ActivityOutcome::NoWay    ? FailureReason::NoPath
                          : errand.lastOutcome == ActivityOutcome::Waited ? FailureReason::TimedOut
                                                                          : FailureReason::NoRoom);
    }
    instance_->sitsOn = noProp;
    instance_->joins = static_cast<std::uint16_t>(activity + 1);
    return Headway::Running;
}

Headway MindInterpreter::playAnimation(const TaskContext& job, Action action, float seconds) {
    if (!job.compiled.action.seconds.given && !job.compiled.formula &&
        job.effort.ticks >= ticksIn(seconds)) {
        return Headway::Done;
    }
    if (const auto pace = state_.clips.rootMotionSpeeds.find(job.compiled.action.clip);
        action == Action::Perform && pace != state_.clips.rootMotionSpeeds.end()) {
        const float speed = pace->second * bodyLimits().stature / Body().height;
        wish = {atHeight(escapeDirection(state_, agent_, direction(body().heading)) *
                             std::min(speed, bodyLimits().maxSpeed),
                         0)};
    }
    action_ = action;
    instance_->shownTask = static_cast<std::int32_t>(job.task);
    instance_->restartsAnimation = job.effort.inPhase == 0;
    return Headway::Running;
}

Vec3 MindInterpreter::steering(float ahead, float left) const {
    const Vec2 share = noLongerThan(Vec2(left, ahead), 1);
    const Vec2 velocity = fromBody(share, direction(body().heading)) * bodyLimits().maxSpeed;
    return lengthSquared(velocity) > square(standingSpeed) ? atHeight(velocity, 0) : Vec3(0);
}

void MindInterpreter::addThought(const CompiledMind::Module& module) {
    if (module.thinker) {
        const std::size_t index = thoughts_.size();
        thoughts_.emplace_back();
        Thought thought{module.mind};
        const Situation outer = situation;
        module.thinker->report(*this, thought);
        situation = outer;
        thoughts_[index] = std::move(thought);
    }
}

std::vector<Thought> MindInterpreter::report() {
    addThought(mind_->modules.front());
    return std::exchange(thoughts_, {});
}

std::string MindInterpreter::account(Task task) {
    const CompiledTask& compiled = (*mind_)[task];
    if (compiled.action.verb == Verb::Run && !compiled.invalid) {
        addThought(mind_->modules[compiled.index]);
    }
    return describeAction(compiled.action);
}

} // namespace populace
