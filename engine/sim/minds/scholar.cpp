#include "sim/minds/scholar.h"

#include "sim/phases/reactions.h"
#include "sim/senses.h"

#include <utility>

namespace populace {
namespace {

bool onlySteers(Verb verb) {
    return verb <= Verb::LookAt || verb == Verb::Run;
}

float readingSeconds(const std::string& text) {
    return std::max(gestureSeconds, 1 + 0.06F * static_cast<float>(text.size()));
}

} // namespace

Scholar::Scholar(const State& state, const Crowd& crowd) : state_(state), crowd_(crowd) {
    tick = state.tick;
    tickSeconds = populace::tickSeconds;
}

void Scholar::become(Thinking& own, std::byte* ownMemory) {
    own_ = &own;
    agent_ = own.agent;
    mind_ = &curriculumOf(state_.minds, own);
    memory = ownMemory;
    situation = {};
    wish = {};
    action_ = Action::None;
    resists_ = false;
}

bool Scholar::distracted() const {
    const Reaction& reaction = state_.reactions[agent_];
    return reaction.mode != Mode::Calm || tick < reaction.withdrawsUntil;
}

void Scholar::think(Intent& intent) {
    Thinking& own = *own_;
    own.reaching = 0;
    own.shows = -1;
    own.signals = 0;
    own.request = Thinking::Request::None;
    own.wanted = noThing;
    own.beginsShow = false;
    const Thinker* thinker = mind_->courses.front().thinker.get();
    const bool possessed = !state_.possessions.empty() && state_.helmOf(agent_) != nullptr;
    routine_ = &intent;
    if (!possessed && own.headway == Headway::Running) {
        own.headway = thinker != nullptr ? thinker->think(*this) : Headway::Done;
    }
    if (own.sitsOn != noThing && (possessed || wish.velocity != Vec3(0) ||
                                  action_ == Action::Perform || (distracted() && !resists_))) {
        own.sitsOn = noThing;
    }
    const bool seated = own.sitsOn != noThing;
    if (!possessed && (own.headway == Headway::Running || seated)) {
        intent = {.velocity = wish.velocity,
                  .goal = wish.goal,
                  .face = seated ? direction(state_.minds.fixture(own.sitsOn).heading) : wish.face,
                  .attend = wish.attend,
                  .action = action_,
                  .seeks = wish.seeks,
                  .rooted = seated || (action_ == Action::Perform && wish.velocity == Vec3(0)) ||
                            own.reaching > 0};
    }
}

Headway Scholar::fail(Trouble trouble) {
    own_->trouble = trouble;
    return Headway::Failed;
}

float Scholar::drawn(const Job& job, Spread Deed::* number, float otherwise) const {
    const Spread& spread = job.given.deed.*number;
    if (spread.low == spread.high) {
        return spread.given ? spread.low : otherwise;
    }
    const std::uint64_t purpose = number == &Deed::distance ? 1 : number == &Deed::pace ? 2 : 3;
    return spread.drawn(own_->random[static_cast<std::uint64_t>(job.task)][purpose]);
}

Headway Scholar::perform(Task task, Effort& effort) {
    const Job job{task, (*mind_)[task], effort};
    const Deed& deed = job.given.deed;
    if (job.given.faulty) {
        return fail(Trouble::Faulty);
    }
    if (muted && !onlySteers(deed.verb)) {
        return Headway::Done;
    }
    if (deed.verb >= Verb::Express) {
        atOnce(job.given);
        return Headway::Done;
    }
    if (job.given.formula && holds(*job.given.formula)) {
        return Headway::Done;
    }
    if (deed.seconds.given && effort.ticks >= ticksIn(drawn(job, &Deed::seconds, 0))) {
        return deed.verb == Verb::GoTo ? fail(Trouble::TooSlow) : Headway::Done;
    }
    const bool outer = std::exchange(steadfast_, steadfast_ || deed.steadfast);
    const bool waits = !steadfast_ && distracted();
    Headway headway = Headway::Running;
    if (deed.verb == Verb::Run) { // It may have its own answer to the feeling.
        headway = runMind(job);
    } else if (waits) {
        effort.phase = effort.inPhase = 0; // It will have to walk back.
    } else {
        headway = carryOn(job);
        ++effort.inPhase;
    }
    effort.ticks += waits ? 0 : 1;
    resists_ = resists_ || (steadfast_ && headway == Headway::Running);
    steadfast_ = outer;
    if (headway == Headway::Done) {
        own_->trouble = Trouble::None;
    }
    return headway;
}

Headway Scholar::carryOn(const Job& job) {
    switch (job.given.deed.verb) {
    case Verb::GoTo:
        return goTo(job);
    case Verb::Follow:
        return follow(job);
    case Verb::Flee:
        return flee(job);
    case Verb::Wander:
        return wander(job);
    case Verb::Routine:
        wish = {routine_->velocity, routine_->goal, routine_->face, routine_->attend,
                routine_->seeks};
        action_ = muted ? action_ : routine_->action;
        return Headway::Running;
    case Verb::Face:
    case Verb::LookAt:
        return turnTo(job);
    case Verb::Play:
        return show(job, Action::Perform, job.given.clipSeconds);
    case Verb::MakeGesture:
        return show(job, Action::Gesture, gestureSeconds);
    case Verb::Say:
        return show(job, Action::Gesture, readingSeconds(job.given.deed.text));
    case Verb::Sit:
        return sit(job);
    case Verb::GetUp:
        return getUp(job);
    case Verb::Open:
    case Verb::Close:
        return swing(job);
    case Verb::PickUp:
        return pickUp(job);
    case Verb::PutDown:
        return putDown(job);
    default:
        return Headway::Running;
    }
}

void Scholar::atOnce(const Assignment& given) {
    if (given.deed.verb == Verb::Express) {
        own_->mood = given.deed.expression;
    } else if (given.deed.verb == Verb::Set) {
        (*this)[Slot<float>{given.index * 4}] = value(*given.formula);
    } else if (given.deed.verb == Verb::Signal) {
        own_->signals |= 1U << given.index;
    }
}

Headway Scholar::runMind(const Job& job) {
    const Curriculum::Course& course = mind_->courses[job.given.index];
    if (std::exchange(job.effort.phase, 1) == 0) {
        std::fill(memory + course.begin, memory + course.end, std::byte{});
    }
    const Situation outer = situation;
    const Headway headway = course.thinker ? course.thinker->think(*this) : fail(Trouble::Faulty);
    situation = outer;
    return headway;
}

Headway Scholar::show(const Job& job, Action action, float seconds) {
    if (!job.given.deed.seconds.given && !job.given.formula &&
        job.effort.ticks >= ticksIn(seconds)) {
        return Headway::Done;
    }
    if (const auto pace = state_.clipPaces.find(job.given.deed.clip);
        action == Action::Perform && pace != state_.clipPaces.end()) {
        const float speed = pace->second * physique().stature / Body().height;
        wish = {atHeight(escapeFrom(state_, agent_, direction(body().heading)) *
                             std::min(speed, physique().maxSpeed),
                         0)};
    }
    action_ = action;
    own_->shows = static_cast<std::int32_t>(job.task);
    own_->beginsShow = job.effort.inPhase == 0;
    return Headway::Running;
}

Vec3 Scholar::steering(float ahead, float left) const {
    const Vec2 share = noLongerThan(Vec2(left, ahead), 1);
    const Vec2 velocity = fromBody(share, direction(body().heading)) * physique().maxSpeed;
    return lengthSquared(velocity) > square(standingSpeed) ? atHeight(velocity, 0) : Vec3(0);
}

void Scholar::addThought(const Curriculum::Course& course) {
    if (course.thinker) {
        const std::size_t index = thoughts_.size();
        thoughts_.emplace_back();
        Thought thought{course.mind};
        const Situation outer = situation;
        course.thinker->report(*this, thought);
        situation = outer;
        thoughts_[index] = std::move(thought);
    }
}

std::vector<Thought> Scholar::report() {
    addThought(mind_->courses.front());
    return std::exchange(thoughts_, {});
}

std::string Scholar::account(Task task) {
    const Assignment& given = (*mind_)[task];
    if (given.deed.verb == Verb::Run && !given.faulty) {
        addThought(mind_->courses[given.index]);
    }
    return sentenceOf(given.deed);
}

} // namespace populace
