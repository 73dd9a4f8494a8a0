#include "staging/manners.h"

namespace populace {
namespace {

constexpr double speechSeconds = 1.5;
constexpr float noticesVisitorsWithin = 5;
constexpr float watchesWithin = 7;
/// With more than this many, nobody would know where to look anyway.
constexpr std::size_t mostWatched = 64;

bool stands(const Figure& figure) {
    return lengthSquared(figure.velocity) < square(0.2F);
}

const std::string& clipFor(Gesture gesture, const Animation& animation) {
    static const std::string none;
    constexpr std::array slots{&Animation::wave, &Animation::bow, &Animation::clap, &Animation::nod,
                               &Animation::point};
    return gesture >= Gesture::Speak ? none
                                     : animation.*slots.at(static_cast<std::size_t>(gesture));
}

} // namespace

Manners::Manners(const Showing& showing) : showing_(showing) {
    for (Inhabitant one = 0; const Figure& figure : showing.figures) {
        if (figure.mode == Mode::Visitor && visitors_.size() < mostWatched) {
            visitors_.push_back(one);
        } else if (figure.action == Action::Perform && performers_.size() < mostWatched) {
            performers_.push_back(one);
        }
        ++one;
    }
}

Inhabitant Manners::nearestAhead(Inhabitant one, std::span<const Inhabitant> others,
                                 float within) const {
    const Figure& figure = showing_.figures[one];
    Inhabitant nearest = nobody;
    for (const Inhabitant other : others) {
        const Vec2 offset = onGround(showing_.figures[other].position - figure.position);
        if (const float distance = glm::length(offset);
            distance < within && glm::dot(offset, direction(figure.heading)) > 0.35F * distance) {
            nearest = other;
            within = distance;
        }
    }
    return nearest;
}

Inhabitant Manners::watchedPerformer(Inhabitant one) const {
    return stands(showing_.figures[one]) ? nearestAhead(one, performers_, watchesWithin) : nobody;
}

std::optional<Manners::Gesturing> Manners::nowAndThen(Inhabitant one, double since,
                                                      std::span<const Gesture> choices) const {
    constexpr double span = 6;
    const double index = std::floor((showing_.seconds - since) / span);
    const Random random = Random(one)[static_cast<std::uint64_t>(std::max(index, 0.0))];
    return Gesturing{choices[random["which"].bits() % choices.size()],
                     since + index * span + random.between(0.5F, span - gestureSeconds)};
}

std::optional<Manners::Gesturing> Manners::gestureOf(Inhabitant one) const {
    const Figure& figure = showing_.figures[one];
    const double reacted = secondsAt(figure.reactionBegan);
    std::optional<Gesturing> next;
    if (figure.action == Action::Gesture) {
        return Gesturing{figure.gesture, secondsAt(figure.actionBegan)};
    }
    if (figure.action != Action::None || figure.mode == Mode::Visitor) {
        return std::nullopt;
    }
    if (figure.mode == Mode::Attracted &&
        (figure.mood == Mood::Happy || figure.mood == Mood::Adoring)) {
        if (showing_.seconds - reacted < gestureSeconds) {
            next = {Gesture::Wave, reacted};
        } else if (stands(figure)) {
            next = nowAndThen(one, reacted + gestureSeconds,
                              std::array{Gesture::Speak, Gesture::Speak, Gesture::Nod,
                                         Gesture::Clap, Gesture::Bow});
        }
    } else if (figure.mode == Mode::Calm && stands(figure)) {
        if (figure.actionBegan > 0 &&
            showing_.seconds - secondsAt(figure.actionBegan) < gestureSeconds) {
            next = {Gesture::Bow, secondsAt(figure.actionBegan)}; // Its performance has just ended.
        } else if (watchedPerformer(one) != nobody) {
            next = nowAndThen(
                one, 0, std::array{Gesture::Clap, Gesture::Clap, Gesture::Point, Gesture::Nod});
        }
    }
    const bool underWay =
        next && showing_.seconds >= next->began && showing_.seconds < next->began + gestureSeconds;
    return underWay ? next : std::nullopt;
}

std::optional<double> Manners::speechOf(Inhabitant one) const {
    const Figure& figure = showing_.figures[one];
    const auto gesturing = gestureOf(one);
    std::optional<double> began;
    if (gesturing && gesturing->gesture == Gesture::Speak) {
        began = gesturing->began;
    } else if (figure.mode == Mode::Scared || (gesturing && figure.mode == Mode::Attracted)) {
        began = secondsAt(figure.reactionBegan);
    }
    const double lasts = figure.mode == Mode::Scared ? 0.4 : speechSeconds;
    return began && showing_.seconds < *began + lasts ? began : std::nullopt;
}

void Manners::lookAbout(Inhabitant one, Prompt& prompt) const {
    const Figure& figure = showing_.figures[one];
    // Eyes rest on one thing for a while, and then jump to the next.
    const double spells = showing_.seconds / Random(one)["spell"].between(1.3F, 2.4F);
    const Random spell = Random(one)[static_cast<std::uint64_t>(std::max(spells, 0.0))];
    const bool glances = spells >= 1 && spell.unit() < 0.4F;
    if (figure.mode == Mode::Attracted || (figure.mode == Mode::Scared && glances)) {
        if (figure.mood == Mood::Sad || (figure.mood == Mood::Shy && glances)) {
            prompt.gaze += spell["way"].between(-0.8F, 0.8F);
        } else {
            prompt.interest = showing_.eyesOf(figure.focus);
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
        prompt.interest = showing_.eyesOf(watched);
    } else if (figure.heard != Vec2(0) && !glances) {
        prompt.gaze = std::clamp(turnBetween(direction(figure.heading), figure.heard), -1.1F, 1.1F);
    } else if (glances) {
        prompt.gaze = spell["way"].between(-0.6F, 0.6F);
    }
}

std::optional<Act> Manners::actOf(Inhabitant one, Repertoire& repertoire) const {
    const Figure& figure = showing_.figures[one];
    const Profile& profile = showing_.roster[one];
    if (figure.action == Action::Still) {
        return Act{Dance::Statue};
    }
    if (figure.action == Action::Perform) {
        const Conduct* conduct = showing_.conductOf(one);
        const bool own = conduct != nullptr && !conduct->clip.empty();
        return Act{profile.dance, repertoire.mocap(own ? conduct->clip : profile.clip),
                   std::max(showing_.seconds - secondsAt(figure.actionBegan), 0.0)};
    }
    if (const auto gesturing = gestureOf(one)) {
        return Act{gesturing->gesture,
                   repertoire.mocap(clipFor(gesturing->gesture, profile.style->animation)),
                   std::max(showing_.seconds - gesturing->began, 0.0)};
    }
    return std::nullopt;
}

Prompt Manners::promptOf(Inhabitant one, Repertoire& repertoire) const {
    const Figure& figure = showing_.figures[one];
    const Profile& profile = showing_.roster[one];
    const Animation& clips = profile.style->animation;
    Prompt prompt{.seconds = showing_.seconds,
                  .position = figure.position,
                  .velocity = figure.velocity,
                  .heading = figure.heading,
                  .pitch = figure.pitch,
                  .airborne = profile.body.travel != Travel::Walk,
                  .gaze = figure.gaze,
                  .mood = figure.mood,
                  .speaks = speechOf(one).has_value(),
                  .act = actOf(one, repertoire),
                  .gaits = {repertoire.mocap(clips.idle), repertoire.mocap(clips.walk),
                            repertoire.mocap(clips.run), repertoire.mocap(clips.turn)}};
    if (prompt.act && prompt.act->mocap != nullptr) {
        prompt.mood = prompt.act->mocap->show.mood.value_or(prompt.mood);
    }
    if (const Conduct* conduct = showing_.conductOf(one)) {
        prompt.seat = conduct->seat;
        prompt.lean = conduct->lean;
        prompt.hand = conduct->hand;
        prompt.speaks = prompt.speaks || !conduct->says.empty();
    }
    lookAbout(one, prompt);
    return prompt;
}

Floor floorFor(const Prompt& prompt, const Showing& showing) {
    return prompt.airborne ? [height = prompt.position.y](Vec2) { return height; } : showing.floor;
}

} // namespace populace
