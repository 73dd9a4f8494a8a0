#include "bodies/matching/motion_matcher.h"

#include <utility>

namespace populace {
namespace {

// In seconds.
constexpr float searchInterval = 0.2F;
constexpr float shortestChoice = 0.2F; ///< Between changes to or from the stock motion.
constexpr float longestStop = 1.5F;    ///< For which a stop is played out, once the body stands.

/// A frame must cost this share of the one that is playing, less a little, to be worth a jump.
constexpr float jumpShare = 0.8F;
constexpr float jumpCost = 0.8F;

constexpr float mostDriftAngle = radians(28);
/// In m/s: one who sets off is expected to reach a walk, and beyond that to gain only a little.
constexpr float usualWalk = 1.1F;

} // namespace

MotionMatcher::MotionMatcher(const Rig& rig, float scale, Random random)
    : scale_(scale), gaitScale_(rig, scale), random_(random["takes"]),
      cadence_(random["cadence"].between(0.94F, 1.06F)), inertializer_(humanBonesIn(rig)) {}

void MotionMatcher::reset(const Gaits& gaits, const GroundMotion& body, float phase) {
    body_ = body;
    acceleration_ = Vec2(0);
    drift_ = {};
    sinceChoice_ = shortestChoice;
    standingFor_ = longestStop;
    inertializer_.reset();
    const Wish wish = wishOf(body);
    pace_ = glm::length(wish.velocity);
    const auto steady = steadyGaitOf(gaits, gaitScale_, glm::length(body.velocity));
    database_ = steady && (steady->stands || wish.course.y > 0.7F) ? steady->database : nullptr;
    if (database_ != nullptr) {
        jumpTo(database_->frameOf(*steady->cycle, phase), wish);
        sinceSearch_ = searchInterval * phase; // So that not all search in one frame.
    }
}

MotionMatcher::Wish MotionMatcher::wishOf(const GroundMotion& body) const {
    const Vec2 toOwnAxes = direction(-body.heading - drift_.heading);
    const Vec2 velocity = gaitScale_.onStockBody(fromBody(body.velocity, toOwnAxes));
    const Vec2 acceleration =
        fromBody(acceleration_, toOwnAxes) * (gaitScale_.timeScale / gaitScale_.speedScale);
    const float speed = glm::length(velocity);
    const Vec2 course = unitOr(velocity, unitOr(acceleration, Vec2(0, 1)));
    const float change = glm::dot(acceleration, course);
    // Braking lasts longer than speeding up, since that ends at the body's top speed.
    const float reached = change > 0
                              ? std::min(speed + 0.5F * change, std::max(speed + 0.2F, usualWalk))
                              : std::max(speed + 0.8F * change, 0.F);
    return {velocity, course, change, reached, body.turnRate * gaitScale_.timeScale};
}

Trajectory MotionMatcher::trajectoryOf(const Wish& wish) const {
    // A speed that the takes lack is asked for as the nearest that they have, and then warped.
    const MotionDatabase::Cycle* nearest = database_->nearestCycle(wish.course * pace_);
    const float own = nearest != nullptr ? glm::length(nearest->velocity) : pace_;
    const float scale =
        pace_ > slowestMatchedTravel ? std::clamp(pace_, own / 1.1F, own * 1.1F) / pace_ : 1;
    const float speed = glm::length(wish.velocity);
    const auto turnBy = [&](float seconds) {
        constexpr float lasts = 0.4F;
        return wish.turnRate * lasts * smoothingFactor(1 / lasts, seconds);
    };
    Trajectory trajectory;
    Vec2 position(0);
    float before = 0;
    for (std::size_t i = 0; const float seconds : trajectoryTimes) {
        const float middle = (before + seconds) / 2;
        const float then =
            std::clamp(speed + wish.speedChange * middle, std::min(speed, wish.finalSpeed),
                       std::max(speed, wish.finalSpeed));
        position +=
            fromBody(wish.course, direction(turnBy(middle))) * (scale * then * (seconds - before));
        trajectory.at(i++) = {position, turnBy(seconds) - drift_.heading};
        before = seconds;
    }
    return trajectory;
}

const MotionDatabase* MotionMatcher::chooseDatabase(const Gaits& gaits, const Wish& wish) const {
    const float speed = glm::length(wish.velocity);
    const float turnRate = std::abs(wish.turnRate);
    const GaitUse use = isPlaying() ? database_->use() : GaitUse::Set;
    if (standingFor_ == 0) {
        // No walk turns as sharply as a slow agent can.
        if (speed < 0.5F && turnRate > (isPlaying() && use != GaitUse::Turn ? 3.F : 2.F)) {
            return gaits.forTurning();
        }
        const float margin = use == GaitUse::Run ? 1.07F : 0.93F;
        return gaits.forTravel(wish.course * pace_,
                               gaitScale_.runs(margin * glm::length(body_.velocity)));
    }
    if (turnRate > (isPlaying() && use != GaitUse::Turn ? 0.6F : 0.25F)) {
        return gaits.forTurning();
    }
    const bool finishesStop = isPlaying() && database_ == gaits.set && database_->hasStops() &&
                              standingFor_ < longestStop && !(isAtEnd() && standingFor_ > 0.2F);
    return finishesStop ? database_ : gaits.forStanding();
}

PoseFeatures MotionMatcher::featuresOf(std::span<const FootLock> feet,
                                       const GroundMotion& body) const {
    const Quat toOwnAxes = turned(-body.heading - drift_.heading, toTop);
    const float lowest = std::min(feet[0].ankle().translation.y, feet[1].ankle().translation.y);
    PoseFeatures pose{.hipVelocity =
                          toOwnAxes * atHeight(body.velocity, 0) / gaitScale_.speedScale};
    for (std::size_t side = 0; const FootLock& foot : feet) {
        const Vec3 root =
            atHeight(body.position + drift_.position, lowest - foot.sole().ankleHeight);
        pose.feet.at(side) = toOwnAxes * (foot.ankle().translation - root) / gaitScale_.length;
        pose.footVelocities.at(side++) = toOwnAxes * foot.velocity() / gaitScale_.speedScale;
    }
    return pose;
}

void MotionMatcher::enter(const MotionDatabase* database, const Wish& wish,
                          const PoseFeatures& pose) {
    database_ = database;
    sinceChoice_ = 0;
    jumped_ = true;
    if (database == nullptr) {
        drift_ = {};
        return;
    }
    MotionDatabase::Query query{.preference = random_};
    query.features.setTrajectory(trajectoryOf(wish));
    query.features.setPose(pose);
    jumpTo(
        database->use() == GaitUse::Idle
            ? database->frameOf(*database->idle(),
                                random_[take_][static_cast<std::uint64_t>(seconds_ * 100)].unit())
            : database->search(query).value_or(MotionDatabase::Cursor()),
        wish);
}

void MotionMatcher::searchIfDue(const Wish& wish) {
    const bool changed = std::abs(wish.finalSpeed - searchedFor_.finalSpeed) > 0.5F ||
                         std::abs(wish.turnRate - searchedFor_.turnRate) > 1;
    const bool settles = standingFor_ > 2 * searchInterval && std::abs(wish.turnRate) < 0.25F &&
                         glm::length(frame().velocity) < slowestMatchedTravel;
    const bool due = database_->use() == GaitUse::Set && !settles &&
                     sinceSearch_ >= (changed ? searchInterval / 3 : searchInterval);
    if (!due && !isAtEnd()) {
        return;
    }
    if (database_->use() == GaitUse::Idle || (settles && database_->idle())) {
        jumpTo(database_->idle()->start, wish);
        return;
    }
    sinceSearch_ = 0;
    searchedFor_ = wish;
    const MotionDatabase::Cursor playing{take_, take().frameAt(seconds_)};
    MotionDatabase::Query query{.features = frame().features, .preference = random_};
    query.features.setTrajectory(trajectoryOf(wish));
    // Going back a little, again and again, would freeze the legs.
    query.excludedFrom = {take_, playing.frame - std::min(playing.frame, take().framesIn(0.5))};
    if (!isAtEnd()) {
        query.costToBeat = jumpShare * database_->costOf(query, playing) - jumpCost;
    }
    if (const auto best = database_->search(query, database_->use() != GaitUse::Set);
        best || isAtEnd()) {
        jumpTo(best.value_or(MotionDatabase::Cursor{take_}), wish);
    }
}

void MotionMatcher::jumpTo(MotionDatabase::Cursor cursor, const Wish& wish) {
    take_ = cursor.take;
    seconds_ = static_cast<double>(cursor.frame) * take().clip.frameTime;
    speedRatio_ = speedRatioFor(wish);
    warp_ = speedWarpFor(speedRatio_, cadence_);
    sinceSearch_ = 0;
    searchedFor_ = wish;
    jumped_ = true;
}

float MotionMatcher::speedRatioFor(const Wish& wish) const {
    if (database_->use() == GaitUse::Idle || database_->use() == GaitUse::Turn ||
        !take().movesLegs) {
        return 1;
    }
    // Near a standstill the ratio means nothing, and the take plays as it is.
    const float own = glm::length(frame().velocity);
    const float slack = 0.2F * (1 - glm::smoothstep(0.3F, 0.8F, own));
    return (glm::length(wish.velocity) + slack) / (own + slack);
}

void MotionMatcher::moveDrawnBody(const GroundMotion& body, const Wish& wish, float seconds) {
    const MotionTake::Frame& now = frame();
    // It is turned so that the take's steps go the way that the body does.
    const float moving = glm::smoothstep(
        0.2F, 0.6F, std::min(glm::length(now.velocity), glm::length(wish.velocity)));
    const float wanted = moving * wrapped(drift_.heading + turnBetween(now.velocity, wish.course));
    drift_.heading +=
        now.turnRate * playbackRate() * seconds - wrapped(body.heading - body_.heading);
    drift_.heading = std::clamp(glm::mix(drift_.heading, wanted, smoothingFactor(7, seconds)),
                                -mostDriftAngle, mostDriftAngle);
    drift_.position += fromBody(now.velocity, direction(body.heading + drift_.heading)) *
                           (warp_.stride * gaitScale_.length * playbackRate() * seconds) -
                       (body.position - body_.position);
    drift_.position =
        noLongerThan(drift_.position * (1 - smoothingFactor(3, seconds)), 0.8F * maxDrift);
}

void MotionMatcher::advance(const Gaits& gaits, const GroundMotion& body,
                            std::span<const FootLock> feet, float seconds) {
    acceleration_ = glm::mix(acceleration_, (body.velocity - body_.velocity) / seconds,
                             smoothingFactor(12, seconds));
    const Wish wish = wishOf(body);
    const float speed = glm::length(wish.velocity);
    const float fading = smoothingFactor(wish.speedChange < -0.3F ? 0.7F : 5, seconds);
    pace_ = std::max({speed, wish.finalSpeed, pace_ * (1 - fading)});
    const float threshold = slowestMatchedTravel * (standingFor_ == 0 ? 0.8F : 1);
    const bool travels =
        speed > threshold || (speed > threshold / 3 && wish.finalSpeed > 2 * threshold);
    standingFor_ = travels ? 0 : standingFor_ + seconds;
    sinceChoice_ += seconds;
    sinceSearch_ += seconds;

    if (isPlaying()) {
        speedRatio_ = glm::mix(speedRatio_, speedRatioFor(wish), smoothingFactor(20, seconds));
        warp_ = speedWarpFor(speedRatio_, cadence_);
        moveDrawnBody(body, wish, seconds);
        seconds_ += playbackRate() * seconds;
    }
    body_ = body;
    if (const MotionDatabase* chosen = sinceChoice_ >= shortestChoice || gaits.isEmpty()
                                           ? chooseDatabase(gaits, wish)
                                           : database_;
        chosen != database_) {
        enter(chosen, wish, featuresOf(feet, body));
    } else if (isPlaying()) {
        searchIfDue(wish);
    }
}

void MotionMatcher::sample(Poser& poser, double seconds) const {
    const Clip& clip = take().clip;
    const auto [from, to, fraction] = clip.blendAt(seconds / clip.frameTime);
    std::array<Transform, fullBoneCount> pose;
    std::ranges::copy(clip.pose(from), pose.begin());
    const std::span bones = std::span(pose).first(BoneCount); // Fingers go without the blends.
    blend(bones, clip.pose(to), fraction);
    if (take().movesLegs && database_->use() != GaitUse::Idle) {
        blend(bones, take().neutral, 1 - warp_.stride);
    }
    applyStockPose(poser, std::span(pose).first(clip.joints));

    Transform& hips = poser.pose()[Hips];
    hips = RootPose{fromBody(drift_.position, direction(-body_.heading)) / scale_, drift_.heading}
               .transform() *
           hips;
}

void MotionMatcher::apply(LayeredPose& layered, float seconds) {
    Poser& poser = layered.poser;
    if (isPlaying()) {
        sample(poser, seconds_);
        layered.gyroscope = take().gyroscope;
        layered.footing = take().movesLegs ? std::optional(frame().footing) : std::nullopt;
    }
    if (std::exchange(jumped_, false)) {
        constexpr float interval = 1.F / 30;
        Poser later = poser;
        if (isPlaying()) {
            sample(later, seconds_ + playbackRate() * interval);
        }
        inertializer_.jump(poser.pose(), later.pose(), interval, seconds);
    }
    inertializer_.apply(poser.pose(), seconds);
    poser.root() =
        atHeight(noLongerThan(onGround(poser.root()), 0.98F * maxDrift / scale_), poser.root().y);
}

float MotionMatcher::phase() const {
    if (const auto& idle = database_->idle();
        idle && standingFor_ > 0 && idle->start.take == take_) {
        const double start = static_cast<double>(idle->start.frame) * take().clip.frameTime;
        return glm::fract(static_cast<float>((seconds_ - start) / idle->seconds));
    }
    return glm::fract(frame().strides);
}

} // namespace populace
