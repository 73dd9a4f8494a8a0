#include "retarget/ensemble.h"

#include "core/language.h"
#include "core/text.h"
#include "retarget/clip_edits.h"
#include "retarget/entry_fit.h"
#include "retarget/footing.h"

namespace populace {
namespace {

// Between two wrists, in metres on the stock body. Hooked fingers leave the most between them, and
// hands that take hold keep it a little further.
constexpr float holdsWithin = 0.25F;
constexpr float letsGoBeyond = 0.33F;
constexpr double shortestHold = 0.25;
constexpr double longestSlip = 0.2;

/// How one take lies in the leader's space and time.
struct Placing {
    Quat turn{1, 0, 0, 0}; ///< From its fitted axes.
    float scale = 1;       ///< From its source's units to the stock body's metres.
    std::pair<double, double> clock{0, 1};
    std::array<std::vector<Vec3>, 2> wrists; ///< In each of the leader's frames, not yet scaled.
};

const Clip& sourceClipOf(const FittedClip& take) {
    return take.source.asset->clips.front();
}

/// Seconds of the fitted clip for each frame of its source.
double sourceFrameTime(const FittedClip& take) {
    const std::optional<float>& rate = take.source.entry.reading.frameRate;
    return rate ? 1 / double{*rate} : sourceClipOf(take).frameTime;
}

/// Takes with as many frames match frame for frame, since files often misstate their rate.
std::optional<std::pair<double, double>> clockOf(const FittedClip& take, const FittedClip& leader) {
    const auto frames = static_cast<double>(sourceClipOf(take).frames());
    const auto leaders = static_cast<double>(sourceClipOf(leader).frames());
    const double stretch =
        std::abs(frames - leaders) <= 1 ? sourceFrameTime(take) / sourceFrameTime(leader) : 1;
    const double length = leaders * sourceFrameTime(leader) * stretch;
    if (std::abs(frames * sourceFrameTime(take) - length) > 0.02 * length + 0.05) {
        return std::nullopt;
    }
    const auto dropped = [](const FittedClip& one) {
        return static_cast<double>(one.fit->report.sourceAxes.droppedFrames) * sourceFrameTime(one);
    };
    return std::pair(dropped(leader) * stretch - dropped(take), stretch);
}

double ownSeconds(const Placing& placing, const Clip& leader, std::size_t frame) {
    return std::max(placing.clock.first +
                        placing.clock.second * static_cast<double>(frame) * leader.frameTime,
                    0.0);
}

Placing placingOf(const FittedClip& take, const FittedClip& leader,
                  std::pair<double, double> clock) {
    const SourceAxes& own = take.fit->report.sourceAxes;
    const SourceAxes& leaders = leader.fit->report.sourceAxes;
    // Axes that differ only in which is up are taken to differ by the shortest turn.
    const Quat between = leaders.upright * Quat(own.up, leaders.up) * glm::conjugate(own.upright);
    Placing placing{turned(twistOf(between), toTop), legLengthOf(stockBones()) / leaders.legLength,
                    clock};
    const Clip& frames = leader.fit->clip;
    for (std::size_t frame = 0; frame < frames.frames(); ++frame) {
        const FrameBlend at =
            take.fit->clip.blendAt(ownSeconds(placing, frames, frame) / take.fit->clip.frameTime);
        for (std::size_t side = 0; side < 2; ++side) {
            const std::vector<Vec3>& wrist = take.fit->report.sourceWrists.at(side);
            placing.wrists.at(side).push_back(placing.turn *
                                              glm::mix(wrist[at.from], wrist[at.to], at.fraction));
        }
    }
    return placing;
}

float wristGap(const Placing& a, std::size_t sideOfA, const Placing& b, std::size_t sideOfB,
               std::size_t frame) {
    return glm::distance(a.wrists.at(sideOfA)[frame] * a.scale,
                         b.wrists.at(sideOfB)[frame] * b.scale);
}

/// For a take in other units than the leader's: of the sizes that its actor could have beside the
/// leader's, the one at which their hands meet best.
void fitScale(Placing& placing, const Placing& leader, float forEqualLegs) {
    std::pair best(std::numeric_limits<float>::max(), forEqualLegs);
    for (int percent = 75; percent <= 130; ++percent) {
        placing.scale = forEqualLegs * static_cast<float>(percent) / 100;
        float gaps = 1e-3F * static_cast<float>(std::abs(percent - 100));
        for (std::size_t frame = 0; frame < leader.wrists[0].size(); frame += 3) {
            for (std::size_t pair = 0; pair < 4; ++pair) {
                gaps += std::min(wristGap(placing, pair / 2, leader, pair % 2, frame), holdsWithin);
            }
        }
        best = std::min(best, {gaps, placing.scale});
    }
    placing.scale = best.second;
}

/// The take's clip with the leader's frames, and its hips over where its actor's were.
Clip placedClip(const FittedClip& take, const Placing& placing, const FittedClip& leader) {
    const SourceAxes& own = take.fit->report.sourceAxes;
    const Vec3 origin = leader.fit->report.sourceAxes.start * legLengthOf(stockBones()) /
                        leader.fit->report.sourceAxes.legLength;
    const Vec2 start = onGround(placing.turn * own.start * placing.scale - origin);
    const float travel = placing.scale * own.legLength / legLengthOf(stockBones());
    const Clip& frames = leader.fit->clip;
    Clip clip{take.fit->clip.name, frames.frameTime, take.fit->clip.joints};
    for (std::size_t frame = 0; frame < frames.frames(); ++frame) {
        Pose pose = sample(take.fit->clip, ownSeconds(placing, frames, frame));
        Transform& hips = pose[Hips];
        hips = Transform{.rotation = placing.turn} * hips;
        hips.translation =
            atHeight(start + travel * onGround(hips.translation), hips.translation.y);
        clip.poses.insert(clip.poses.end(), pose.begin(), pose.end());
    }
    return clip;
}

/// Two people cannot have stood in one place.
bool overlap(const Clip& a, const Clip& b) {
    std::size_t frames = 0;
    for (std::size_t frame = 0; frame < a.frames(); ++frame) {
        const Vec3 between = a.pose(frame)[Hips].translation - b.pose(frame)[Hips].translation;
        frames += glm::length(between) < 0.1F ? 1U : 0U;
    }
    return frames > a.frames() / 50;
}

/// Two hands of different members, and the frames in which they hold each other.
struct HandPair {
    EnsembleHand a;
    EnsembleHand b;
    std::vector<bool> held;
};

/// A hand holds only one other: the one that it has, unless another is clearly nearer.
void matchHands(std::span<const Placing> placings, std::size_t frame, std::span<HandPair> pairs) {
    std::vector<std::pair<float, std::size_t>> near;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const auto& [a, b, held] = pairs[i];
        const float spare = (frame > 0 && held[frame - 1] ? letsGoBeyond : holdsWithin) -
                            wristGap(placings[a.member], a.side, placings[b.member], b.side, frame);
        if (spare > 0) {
            near.emplace_back(spare, i);
        }
    }
    std::ranges::sort(near, std::greater());
    std::vector<std::array<bool, 2>> taken(placings.size());
    for (const auto& [spare, i] : near) {
        auto& [a, b, held] = pairs[i];
        if (!taken[a.member].at(a.side) && !taken[b.member].at(b.side)) {
            held[frame] = taken[a.member].at(a.side) = taken[b.member].at(b.side) = true;
        }
    }
}

std::vector<HandContact> findHolds(std::span<const Placing> placings, double frameTime) {
    const std::size_t frames = placings.front().wrists[0].size();
    std::vector<HandPair> pairs;
    for (std::size_t a = 0; a < 2 * placings.size(); ++a) {
        for (std::size_t b = a / 2 * 2 + 2; b < 2 * placings.size(); ++b) {
            pairs.push_back({{a / 2, a % 2}, {b / 2, b % 2}, std::vector<bool>(frames)});
        }
    }
    for (std::size_t frame = 0; frame < frames; ++frame) {
        matchHands(placings, frame, pairs);
    }
    std::vector<HandContact> contacts;
    for (auto& [a, b, held] : pairs) {
        fillGaps(held, static_cast<std::size_t>(longestSlip / frameTime));
        for (const auto [first, end] : rangesOf(held)) {
            const double from = static_cast<double>(first) * frameTime;
            const double to = static_cast<double>(end - 1) * frameTime;
            if (to - from >= shortestHold) {
                contacts.push_back({.hand = a, .other = b, .from = from, .to = to});
            }
        }
    }
    return contacts;
}

void addPins(std::span<const FittedClip> takes, std::size_t member, Ensemble& ensemble) {
    const auto [start, stretch] = ensemble.clocks[member];
    for (const HandPin& pin : takes[member].source.entry.pins) {
        const auto side = static_cast<std::size_t>(pin.hand);
        HandContact contact{.hand = {member, side},
                            .from = (pin.from - start) / stretch,
                            .to = (pin.to - start) / stretch};
        if (pin.target == HandPin::Target::Place) {
            contact.place = pin.position;
        } else if (pin.target == HandPin::Target::OtherHand) {
            contact.other = {member, 1 - side};
        } else if (takes.size() > 1) {
            contact.other = {member == 0 ? 1U : 0U,
                             pin.target == HandPin::Target::PartnersLeftHand ? 0U : 1U};
        } else {
            continue;
        }
        ensemble.contacts.push_back(contact);
    }
}

} // namespace

Result<Ensemble> ensembleOf(std::span<const FittedClip> takes) {
    const FittedClip& leader = takes.front();
    Ensemble ensemble{{leader.fit->clip}, {{0, 1}}};
    std::vector<Placing> placings{placingOf(leader, leader, {0, 1})};
    for (const FittedClip& take : takes.subspan(1)) {
        const std::string own = inQuotes(take.source.entry.id);
        const std::string leaders = inQuotes(leader.source.entry.id);
        const auto clock = clockOf(take, leader);
        if (!clock) {
            return error(say("{} and {} differ in length, so they were not captured together", own,
                             leaders));
        }
        Placing& placing = placings.emplace_back(placingOf(take, leader, *clock));
        const float forEqualLegs =
            legLengthOf(stockBones()) / take.fit->report.sourceAxes.legLength;
        if (std::max(forEqualLegs / placing.scale, placing.scale / forEqualLegs) > 1.5F) {
            fitScale(placing, placings.front(), forEqualLegs);
        }
        ensemble.clocks.push_back(*clock);
        ensemble.clips.push_back(placedClip(take, placing, leader));
        if (overlap(ensemble.clips.front(), ensemble.clips.back())) {
            return error(say("{} and {} stand in one place, so they were not captured together, or "
                             "each was moved to the origin afterwards",
                             own, leaders));
        }
    }
    ensemble.contacts = findHolds(placings, leader.fit->clip.frameTime);
    for (std::size_t member = 0; member < takes.size(); ++member) {
        addPins(takes, member, ensemble);
    }
    return ensemble;
}

std::vector<Clip> cutClipsOf(const Ensemble& ensemble, const ClipEntry& leader) {
    const auto startOf = [&](const Clip& clip) {
        const Vec2 start = onGround(clip.pose(firstCutFrame(clip, leader))[Hips].translation);
        return leader.cut.mirror ? Vec2(-start.x, start.y) : start;
    };
    std::vector<Clip> clips;
    for (const Clip& whole : ensemble.clips) {
        Clip clip = applyCut(whole, leader);
        const Vec2 offset = startOf(whole) - startOf(ensemble.clips.front()) -
                            onGround(clip.pose(0)[Hips].translation);
        clips.push_back(shiftedClip(std::move(clip), offset));
    }
    return clips;
}

} // namespace populace
