#include "bodies/actor.h"

#include "anim/humanoid.h"

namespace populace {
namespace {

/// However it is shoved, its trunk leans no further than this.
constexpr float steepestLean = radians(14);
constexpr float longestGap = 0.6F;

/// 1 while the lids are shut. Each span of a few seconds has one blink, at a time of its own.
float blinkAt(Random random, double seconds) {
    constexpr double span = 3.7;
    constexpr float length = 0.2F;
    const double index = std::floor(seconds / span);
    const float middle = random[static_cast<std::uint64_t>(std::abs(index))].between(0.4F, 3.3F);
    return std::clamp(1.4F - 2.8F * std::abs(static_cast<float>(seconds - index * span) - middle) /
                                 length,
                      0.F, 1.F);
}

bool treads(const Breed& breed, bool airborne) {
    return !breed.legs.empty() && !(airborne && breed.form == Form::Bird);
}

Vec2 inBodyAxes(Vec2 way, float heading) {
    return fromBody(way, direction(-heading));
}

} // namespace

float beatsOf(const Breed& breed, float stature, float speed, bool airborne) {
    if (treads(breed, airborne)) {
        const std::size_t knee = breed.legs.front().upper + 1U;
        const float leg =
            -breed.rig[knee].rest.translation.y - breed.rig[knee + 1].rest.translation.y;
        return cadenceOf(speed, std::max(leg * stature / breed.size, 0.01F));
    }
    return breed.form == Form::Bird ? 2.2F / std::sqrt(stature)
                                    : std::min(0.9F + 0.45F * speed / stature, 4.F);
}

Actor::Actor(const Breed& breed, const Genes& genes, float stature, Random random)
    : anatomy_(breed, genes), berth_{.scale = stature * heightFactor(genes) / anatomy_.size},
      bearing_{.girth =
                   breed.face ? anatomy_.stretches.front().x / anatomy_.stretches[Chest].x : 1.25F,
               .random = random},
      stride_(strideOf(anatomy_, berth_.scale)), gaze_(breed.neckReach), poser_(anatomy_.rig) {}

void Actor::settle(const Prompt& prompt, float phase, const Floor& floor) {
    berth_.position = prompt.position;
    velocity_ = onGround(prompt.velocity);
    bearing_.turnRate = 0;
    bearing_.phase = phase;
    mood_ = expressionOf(prompt.mood);
    speaking_ = prompt.speaks ? 1 : 0;
    lean_ = {};
    tips_.clear();
    takeBearing(prompt);
    if (treads(*anatomy_.breed, prompt.airborne)) {
        stride_.start(going(), phase, floor);
    }
    gaze_.settle(wantedGaze(prompt), mood_.droop);
    acts_.settle(prompt.act);
    handling_.advance(prompt.seat, prompt.hand, 1);
    pose(prompt, floor);
}

void Actor::advance(const Prompt& prompt, const Floor& floor) {
    const auto seconds = static_cast<float>(prompt.seconds - bearing_.seconds);
    const Vec3 moved = prompt.position - berth_.position;
    if (seconds < 0 || seconds > longestGap ||
        glm::length(moved - prompt.velocity * seconds) > 1.5F) {
        settle(prompt, bearing_.phase, floor);
        return;
    }
    if (seconds == 0) {
        return;
    }
    // A stair lifts a body at once in the world, and here takes a moment.
    const float lag = prompt.airborne ? 0 : moved.y * (1 - closing(14, seconds));
    berth_.position = prompt.position - toTop * lag;
    const Vec2 gained = (onGround(prompt.velocity) - velocity_) * closing(14, seconds);
    velocity_ += gained;
    lean_.follow(noLongerThan(0.03F * gained / seconds, steepestLean), 9, 0.6F, seconds);
    bearing_.turnRate =
        glm::mix(bearing_.turnRate, wrapped(prompt.heading - berth_.heading) / seconds,
                 closing(12, seconds));
    mood_ = mix(mood_, expressionOf(prompt.mood), closing(7, seconds));
    speaking_ = glm::mix(speaking_, prompt.speaks ? 1.F : 0.F, closing(20, seconds));
    takeBearing(prompt);

    const Breed& breed = *anatomy_.breed;
    if (treads(breed, prompt.airborne)) {
        stride_.advance(going(), seconds, floor);
        bearing_.phase = stride_.phase();
        travelled_ += glm::length(onGround(moved)) /
                      (poser_.limbLength(breed.legs.front().upper) * berth_.scale);
    } else {
        bearing_.phase =
            glm::fract(bearing_.phase +
                       seconds * beatsOf(breed, berth_.scale, glm::length(prompt.velocity), true));
    }
    gaze_.advance(wantedGaze(prompt), mood_.droop, seconds);
    acts_.advance(prompt.act, seconds);
    handling_.advance(prompt.seat, prompt.hand, seconds);
    for (Spring<Vec3>& tip : tips_) {
        tip.rate -= atHeight(gained, 0);
    }
    pose(prompt, floor);
    dangle(seconds);
}

void Actor::takeBearing(const Prompt& prompt) {
    berth_.heading = prompt.heading;
    bearing_.seconds = prompt.seconds;
    bearing_.velocity = inBodyAxes(velocity_, prompt.heading) / std::sqrt(berth_.scale);
    bearing_.pitch = prompt.pitch;
    bearing_.airborne = prompt.airborne;
    bearing_.cheer = mood_.smile;
    frozen_ = prompt.act && prompt.act->stock == decltype(Act::stock)(Dance::Statue);
}

Vec2 Actor::wantedGaze(const Prompt& prompt) const {
    if (!prompt.interest) {
        return {prompt.gaze, prompt.pitch};
    }
    const Breed& breed = *anatomy_.breed;
    const Vec3 eyes =
        restPosition(anatomy_.rig, breed.head) +
        toTop * (breed.face ? breed.face->skull.centre.y - restPosition(breed.rig, breed.head).y
                            : 0.1F);
    const Vec3 way = berth_.toBody(*prompt.interest) - eyes;
    return {headingOf(onGround(way)), headingOf({way.y, glm::length(onGround(way))})};
}

void Actor::pose(const Prompt& prompt, const Floor& floor) {
    const Breed& breed = *anatomy_.breed;
    Draft draft{Poser(anatomy_.rig)};
    breed.carry(draft.poser, bearing_);
    if (breed.form == Form::Humanoid) {
        applyGaits(draft, prompt.gaits, bearing_, travelled_);
    }
    acts_.apply(draft, breed, 1 - glm::smoothstep(0.05F, 0.4F, glm::length(bearing_.velocity)));

    const float aware = 1 - draft.absorbed;
    const Vec2 lean = inBodyAxes(noLongerThan(lean_.value, steepestLean), berth_.heading) * aware;
    draft.poser.turn(breed.form == Form::Humanoid ? Spine : Hips,
                     turned(lean.y, toLeft) * turned(-lean.x, toFront));
    if (prompt.lean != Vec2(0)) { // From the feet up.
        const Vec2 way = inBodyAxes(prompt.lean, berth_.heading);
        draft.poser.root() += atHeight(way * draft.poser.root().y, 0);
        draft.poser.turn(0, turned(way.y, toLeft) * turned(-way.x, toFront));
    }
    handling_.lower(draft.poser, breed, berth_.scale);
    if (breed.neckReach > 0) {
        aimHead(draft.poser, breed.head, gaze_.head() * aware, draft.gyroscope);
    }
    if (treads(breed, prompt.airborne)) {
        plantFeet(draft.poser, anatomy_, berth_, stride_, draft.ownSteps, floor);
    }
    handling_.reach(draft.poser, breed, berth_.scale);
    poser_ = std::move(draft.poser);
}

void Actor::dangle(float seconds) {
    const std::vector<Dangler>& danglers = anatomy_.breed->danglers;
    for (std::size_t i = 0; i < danglers.size(); ++i) {
        const Transform root = poser_.at(danglers[i].joint);
        const Vec3 carried = berth_.toWorld(root * danglers[i].tip) - berth_.position;
        if (tips_.size() == i) {
            tips_.push_back({carried});
        }
        tips_[i].follow(carried, 13, 0.3F, seconds);
        const Vec3 way = root.rotation * danglers[i].tip;
        const Vec3 swing = noLongerThan(
            glm::cross(way, berth_.toBody(berth_.position + tips_[i].value) - root.translation) /
                lengthSquared(way),
            0.7F);
        poser_.turn(danglers[i].joint, turned(glm::length(swing), unitOr(swing, toLeft)));
    }
}

Expression Actor::expression() const {
    if (frozen_) {
        return mood_;
    }
    Expression shown = mood_;
    const Random random = bearing_.random;
    shown.stare = glm::mix(shown.stare, -1.F, blinkAt(random["blink"], bearing_.seconds));
    shown.gape = glm::mix(shown.gape,
                          0.42F + 0.42F * smoothNoise(random["syllables"], 11 * bearing_.seconds),
                          speaking_);
    shown.stretch += 0.5F * speaking_ * smoothNoise(random["vowels"], 6 * bearing_.seconds);
    return shown;
}

std::vector<Affine> Actor::faceSkinning(std::span<const Affine> body) const {
    std::vector<Affine> joints =
        faceJoints(anatomy_.face.value(), expression(), frozen_ ? Vec2(0) : gaze_.eyes());
    for (Affine& joint : joints) {
        joint = body[anatomy_.breed->head] * glm::mat4(joint);
    }
    return joints;
}

} // namespace populace
