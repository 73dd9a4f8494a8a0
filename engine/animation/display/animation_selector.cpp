#include "display/animation_selector.h"

namespace populace {
namespace {

constexpr double speechSeconds = 1.5;
constexpr double crySeconds = 0.6;
constexpr float noticesVisitorsWithin = 5;
constexpr float watchesWithin = 7;
/// With more than this many, nobody would know where to look anyway.
constexpr std::size_t maxGazeTargets = 64;

bool isStanding(const Figure& figure) {
    return lengthSquared(figure.velocity) < square(0.2F);
}

const std::string& clipFor(Gesture gesture, const Animation& animation) {
    static const std::string none;
    constexpr std::array slots{&Animation::wave, &Animation::bow, &Animation::clap, &Animation::nod,
                               &Animation::point};
    return gesture >= Gesture::Speak ? none
                                     : animation.*slots.at(static_cast<std::size_t>(gesture));
}

/// Itself alone, if it has no partners. The result may refer to `one`.
std::span<const Inhabitant> membersWith(const Roster& roster, const Inhabitant& one) {
    const Staging* staging = roster[one].staging.get();
    return staging != nullptr && !staging->ensemble.empty() ? std::span(staging->ensemble)
                                                            : std::span(&one, 1);
}

} // namespace

bool isShowing(const DisplayState& display, Inhabitant one) {
    if (display.figures[one].action != Action::Perform) {
        return false;
    }
    const AgentActivity* activity = display.activityOf(one);
    return activity == nullptr || !activity->everyday;
}

AnimationSelector::AnimationSelector(const DisplayState& display) : display_(display) {
    for (Inhabitant one = 0; const Figure& figure : display.figures) {
        if (figure.mode == Mode::Visitor && visitors_.size() < maxGazeTargets) {
            visitors_.push_back(one);
        } else if (isShowing(display, one) && performers_.size() < maxGazeTargets) {
            performers_.push_back(one);
        }
        ++one;
    }
}

Inhabitant AnimationSelector::nearestAhead(Inhabitant one, std::span<const Inhabitant> others,
                                           float within) const {
    const Figure& figure = display_.figures[one];
    Inhabitant nearest = nobody;
    for (const Inhabitant other : others) {
        const Vec2 offset = onGround(display_.figures[other].position - figure.position);
        if (const float distance = glm::length(offset);
            distance < within && glm::dot(offset, direction(figure.heading)) > 0.35F * distance) {
            nearest = other;
            within = distance;
        }
    }
    return nearest;
}

Inhabitant AnimationSelector::watchedPerformer(Inhabitant one) const {
    return isStanding(display_.figures[one]) ? nearestAhead(one, performers_, watchesWithin)
                                             : nobody;
}

std::optional<AnimationSelector::ActiveGesture>
AnimationSelector::occasionalGesture(Inhabitant one, double since,
                                     std::span<const Gesture> choices) const {
    constexpr double span = 6;
    const double index = std::floor((display_.seconds - since) / span);
    const Random random = Random(one)[static_cast<std::uint64_t>(std::max(index, 0.0))];
    return ActiveGesture{choices[random["which"].bits() % choices.size()],
                         since + index * span + random.between(0.5F, span - gestureSeconds)};
}

double AnimationSelector::talkBegan(Inhabitant one) const {
    const double offset = Random(one).between(0, gestureSeconds);
    return std::floor((display_.seconds + offset) / gestureSeconds) * gestureSeconds - offset;
}

std::optional<AnimationSelector::ActiveGesture> AnimationSelector::gestureOf(Inhabitant one) const {
    const Figure& figure = display_.figures[one];
    const double reacted = secondsAt(figure.reactionBegan);
    std::optional<ActiveGesture> next;
    if (figure.action == Action::Gesture) {
        return ActiveGesture{figure.gesture, secondsAt(figure.actionBegan)};
    }
    if (figure.action != Action::None || figure.mode == Mode::Visitor) {
        return std::nullopt;
    }
    if (figure.talks && isStanding(figure)) {
        next = {Gesture::Speak, talkBegan(one)};
    } else if (figure.mode == Mode::Attracted && figure.mood == Mood::Happy) {
        if (display_.seconds - reacted < gestureSeconds) {
            next = {Gesture::Wave, reacted};
        } else if (isStanding(figure)) {
            next = occasionalGesture(one, reacted + gestureSeconds,
                                     std::array{Gesture::Speak, Gesture::Speak, Gesture::Nod,
                                                Gesture::Clap, Gesture::Bow});
        }
    } else if (figure.mode == Mode::Calm && isStanding(figure)) {
        if (figure.actionBegan > 0 &&
            display_.seconds - secondsAt(figure.actionBegan) < gestureSeconds) {
            next = {Gesture::Bow, secondsAt(figure.actionBegan)}; // Its performance has just ended.
        } else if (watchedPerformer(one) != nobody) {
            next = occasionalGesture(
                one, 0, std::array{Gesture::Clap, Gesture::Clap, Gesture::Point, Gesture::Nod});
        }
    }
    const bool inProgress =
        next && display_.seconds >= next->began && display_.seconds < next->began + gestureSeconds;
    return inProgress ? next : std::nullopt;
}

std::optional<double> AnimationSelector::speechOf(Inhabitant one) const {
    const Figure& figure = display_.figures[one];
    const auto activeGesture = gestureOf(one);
    std::optional<double> began;
    if (activeGesture && activeGesture->gesture == Gesture::Speak) {
        began = activeGesture->began;
    } else if (figure.talks) {
        began = talkBegan(one);
    } else if (figure.mode == Mode::Scared ||
               (figure.mode == Mode::Attracted && figure.mood != Mood::Shy)) {
        began = secondsAt(figure.reactionBegan);
    }
    const double lasts = figure.mode != Mode::Calm && began == secondsAt(figure.reactionBegan)
                             ? crySeconds
                             : speechSeconds;
    return began && display_.seconds < *began + lasts ? began : std::nullopt;
}

void AnimationSelector::chooseGaze(Inhabitant one, AnimationInput& animationInput) const {
    const Figure& figure = display_.figures[one];
    // Eyes rest on one thing for a while, and then jump to the next.
    const double gazePeriods = display_.seconds / Random(one)["spell"].between(1.3F, 2.4F);
    const Random gazeRandom = Random(one)[static_cast<std::uint64_t>(std::max(gazePeriods, 0.0))];
    const bool glances = gazePeriods >= 1 && gazeRandom.unit() < 0.4F;
    // Hate keeps looking back. Dislike glares once, and then looks pointedly away.
    const double sinceReaction = display_.seconds - secondsAt(figure.reactionBegan);
    const bool looksBack = figure.feeling == FeelingBand::Hate ? std::fmod(sinceReaction, 1.6) < 1.1
                                                               : sinceReaction < 1.2;
    if (figure.mode == Mode::Attracted || (figure.mode == Mode::Scared && looksBack)) {
        if (figure.mood == Mood::Sad || (figure.mood == Mood::Shy && glances)) {
            animationInput.gaze += gazeRandom["way"].between(-0.8F, 0.8F);
        } else {
            animationInput.interest = display_.eyesOf(figure.focus);
        }
        return;
    }
    if (figure.mode != Mode::Calm || figure.gaze != 0) {
        return;
    }
    const Inhabitant visitor =
        glances ? nobody : nearestAhead(one, visitors_, noticesVisitorsWithin);
    if (const Inhabitant watched = visitor != nobody ? visitor : watchedPerformer(one);
        watched != nobody) {
        animationInput.interest = display_.eyesOf(watched);
    } else if (figure.heard != Vec2(0) && !glances) {
        animationInput.gaze =
            std::clamp(turnBetween(direction(figure.heading), figure.heard), -1.1F, 1.1F);
    } else if (glances) {
        animationInput.gaze = gazeRandom["way"].between(-0.6F, 0.6F);
    }
}

std::pair<const Performance*, std::size_t> performanceOf(const Roster& roster, Inhabitant one,
                                                         ClipCache& clipCache) {
    const std::span<const Inhabitant> ensemble = membersWith(roster, one);
    std::vector<std::string> clips;
    for (const Inhabitant member : ensemble) {
        clips.push_back(roster[member].clip);
    }
    return {clipCache.performance(clips), std::ranges::find(ensemble, one) - ensemble.begin()};
}

Act AnimationSelector::withClip(Act act, Inhabitant one, const std::string* clip,
                                RetargetCache& retargetCache, bool closely) const {
    ClipCache& clips = retargetCache.clips();
    const auto [performance, own] = clip == nullptr
                                        ? performanceOf(display_.roster, one, clips)
                                        : std::pair(clips.performance({clip, 1}), std::size_t{0});
    if (performance == nullptr) {
        return act;
    }
    act.mocap = &performance->members[own];
    if (closely && (performance->members.size() > 1 || !performance->holds.empty())) {
        std::vector<const Profile*> members;
        for (const Inhabitant member : clip == nullptr ? membersWith(display_.roster, one)
                                                       : std::span<const Inhabitant>(&one, 1)) {
            members.push_back(&display_.roster[member]);
        }
        const auto holds = retargetCache.holdsOf(*performance, members);
        act.holds = {holds, &(*holds)[own]};
    }
    return act;
}

std::optional<Act> AnimationSelector::actOf(Inhabitant one, RetargetCache& retargetCache,
                                            bool closely) const {
    const Figure& figure = display_.figures[one];
    const Profile& profile = display_.roster[one];
    if (figure.action == Action::Still) {
        return Act{Dance::Statue};
    }
    if (figure.action == Action::Perform) {
        const AgentActivity* activity = display_.activityOf(one);
        const bool played = activity != nullptr && !activity->clip.empty();
        const double seconds = std::max(display_.seconds - secondsAt(figure.actionBegan), 0.0);
        return withClip({profile.dance, nullptr, played ? seconds : profile.clipTime(seconds)}, one,
                        played ? &activity->clip : nullptr, retargetCache, closely);
    }
    if (const auto active = gestureOf(one)) {
        return withClip({active->gesture, nullptr, std::max(display_.seconds - active->began, 0.0)},
                        one, &clipFor(active->gesture, profile.style->animation), retargetCache,
                        closely);
    }
    // The shy hang back, and one who has lost sight of its focus only looks about.
    if (figure.feeling != FeelingBand::Indifferent && figure.mood != Mood::Shy &&
        figure.mood != Mood::Sad && profile.form() == Form::Humanoid) {
        return Act{figure.feeling, nullptr,
                   std::max(display_.seconds - secondsAt(figure.reactionBegan), 0.0)};
    }
    return std::nullopt;
}

AnimationInput AnimationSelector::animationInputOf(Inhabitant one,
                                                   RetargetCache& retargetCache) const {
    const Figure& figure = display_.figures[one];
    const Profile& profile = display_.roster[one];
    AnimationInput animationInput{.seconds = display_.seconds,
                                  .position = figure.position,
                                  .velocity = figure.velocity,
                                  .heading = figure.heading,
                                  .pitch = figure.pitch,
                                  .airborne = display_.isAirborne(one),
                                  .gaze = figure.gaze,
                                  .mood = figure.mood,
                                  .speaks = speechOf(one).has_value(),
                                  .act = actOf(one, retargetCache, true),
                                  .gaits = retargetCache.clips().gaitsOf(profile.style),
                                  .spine = figure.spine};
    if (animationInput.act && animationInput.act->mocap != nullptr) {
        animationInput.mood = animationInput.act->mocap->show.mood.value_or(animationInput.mood);
    }
    if (const AgentActivity* activity = display_.activityOf(one)) {
        animationInput.seat = activity->seat;
        animationInput.lean = activity->lean;
        animationInput.hand = activity->hand;
        animationInput.speaks = animationInput.speaks || !activity->says.empty();
    }
    chooseGaze(one, animationInput);
    return animationInput;
}

GroundHeight floorFor(const AnimationInput& animationInput, const DisplayState& display) {
    const float height = animationInput.position.y;
    if (animationInput.airborne) {
        return [height](Vec2) { return height; };
    }
    // Beyond a ledge, or on a ladder, a foot stays level with the body.
    return [height, &floor = display.floor](Vec2 point) {
        constexpr float longestReach = 0.7F;
        const float nearest = floor(atHeight(point, height));
        return std::abs(nearest - height) < longestReach ? nearest : height;
    };
}

} // namespace populace
