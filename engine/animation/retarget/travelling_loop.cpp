#include "retarget/travelling_loop.h"

#include "retarget/footing.h"
#include "retarget/loop.h"
#include "retarget/root_track.h"

namespace populace {
namespace {

using RootTrack = std::vector<RootPose>;

/// For each frame, how much of a correction has been made by then, from 0 to 1.
using Progress = std::vector<float>;

constexpr int mostLoops = 8;

/// A correction hides best while the feet are moving anyway.
Progress progressBySteps(const Clip& clip) {
    constexpr float alwaysSome = 0.05F;
    constexpr float fullStep = 0.6F;
    const FootTracks feet = footTracksOf(stockBones(), clip);
    Progress progress{0};
    float pace = 0;
    for (std::size_t frame = 1; frame < clip.frames(); ++frame) {
        const auto moved = [&](const std::vector<Transform>& foot) {
            return glm::distance(foot[frame].translation, foot[frame - 1].translation);
        };
        const float speed = (moved(feet[0]) + moved(feet[1])) / static_cast<float>(clip.frameTime);
        pace = glm::mix(pace, std::min(speed, fullStep), frame == 1 ? 1 : 0.15F);
        progress.push_back(progress.back() + pace + alwaysSome);
    }
    const float total = std::max(progress.back(), tiny);
    for (float& made : progress) {
        made /= total;
    }
    return progress;
}

Progress progressInLast(std::size_t closing, std::size_t frames) {
    Progress progress(frames);
    for (std::size_t step = 1; step <= closing; ++step) {
        progress[frames - 1 - closing + step] =
            glm::smoothstep(0.F, static_cast<float>(closing), static_cast<float>(step));
    }
    return progress;
}

/// The track, curved by turning further by `extra` in all.
RootTrack bentBy(const RootTrack& track, float extra, const Progress& progress) {
    RootTrack bent{track.front()};
    for (std::size_t frame = 1; frame < track.size(); ++frame) {
        const float turn = extra * progress[frame];
        bent.push_back(
            {bent.back().position +
                 fromBody(track[frame].position - track[frame - 1].position, direction(turn)),
             track[frame].heading + turn});
    }
    return bent;
}

/// One way to close the loops.
struct Closure {
    RootPath loop; ///< With no points.
    std::vector<RootTrack> tracks;
    // The most that any track had to be turned and moved.
    float extraTurn = 0;
    float extraTravel = 0;
};

/// Each loop is turned by one circle over `loops`, to the left if that is positive.
Closure closureOf(std::span<const RootTrack> tracks, int loops, const Progress& progress) {
    Closure closure{
        {.turn = loops == 1 ? 0 : 2 * pi / static_cast<float>(loops), .loops = std::abs(loops)}};
    for (const RootTrack& track : tracks) {
        const float extra =
            wrapped(closure.loop.turn - track.back().heading + track.front().heading);
        closure.extraTurn = std::max(closure.extraTurn, std::abs(extra));
        const RootTrack& bent = closure.tracks.emplace_back(bentBy(track, extra, progress));
        if (loops != 1) {
            closure.loop.shift += (bent.back().position -
                                   fromBody(bent.front().position, direction(closure.loop.turn))) /
                                  static_cast<float>(tracks.size());
        }
    }
    for (RootTrack& track : closure.tracks) {
        const Vec2 gap = closure.loop.inLoop(track.front().position, 1) - track.back().position;
        closure.extraTravel = std::max(closure.extraTravel, glm::length(gap));
        for (std::size_t frame = 0; frame < track.size(); ++frame) {
            track[frame].position += gap * progress[frame];
        }
    }
    return closure;
}

/// In metres of straying. Any turn costs a little, since it takes the performer's front away from
/// the audience. `seconds` is the time that corrections are spread over.
float costOf(const Closure& closure, float seconds) {
    const RootTrack& track = closure.tracks.front();
    float furthest = 0;
    for (int loop = 0; loop < closure.loop.loops; ++loop) {
        for (std::size_t frame = 0; frame < track.size(); frame += 4) {
            furthest =
                std::max(furthest, glm::distance(closure.loop.inLoop(track[frame].position, loop),
                                                 track.front().position));
        }
    }
    return furthest + (3 * closure.extraTurn + 12 * closure.extraTravel) / seconds +
           (closure.loop.loops > 1 ? 0.5F : 0);
}

Closure bestClosure(std::span<const RootTrack> tracks, const Progress& progress, float seconds) {
    Closure best = closureOf(tracks, 1, progress);
    float least = costOf(best, seconds);
    for (int loops = 2; loops <= mostLoops; ++loops) {
        for (const int signedLoops : {loops, -loops}) {
            Closure closure = closureOf(tracks, signedLoops, progress);
            if (const float cost = costOf(closure, seconds); cost < least) {
                least = cost;
                best = std::move(closure);
            }
        }
    }
    return best;
}

/// Enough frames to make the corrections at an easy pace.
std::size_t closingFramesFor(std::span<const RootTrack> tracks, const Clip& clip, double seam) {
    constexpr float easySpeed = 0.3F;
    constexpr float easyTurnRate = radians(60);
    constexpr float guessedSeconds = 3;
    const Closure trial =
        bestClosure(tracks, progressInLast(loopBlendFrames(clip, guessedSeconds), clip.frames()),
                    guessedSeconds);
    return loopBlendFrames(clip, std::max<double>(seam, std::max(trial.extraTravel / easySpeed,
                                                                 trial.extraTurn / easyTurnRate)));
}

} // namespace

std::vector<TravellingLoop> closeLoops(std::vector<Clip> clips, double seam) {
    std::vector<RootTrack> tracks;
    std::ranges::transform(clips, std::back_inserter(tracks), rootTrackOf);
    const Clip& leader = clips.front();
    const bool shared = clips.size() > 1;
    const std::size_t closing = shared ? closingFramesFor(tracks, leader, seam) : 0;
    const double seconds =
        shared ? static_cast<double>(closing) * leader.frameTime : leader.seconds();
    const Closure closure = bestClosure(
        tracks, shared ? progressInLast(closing, leader.frames()) : progressBySteps(leader),
        std::max(static_cast<float>(seconds), 0.1F));

    std::vector<TravellingLoop> loops;
    for (std::size_t i = 0; Clip & clip : clips) {
        RootPath path = closure.loop;
        path.frameTime = clip.frameTime;
        path.facing = i > 0 ? tracks[i].front().heading : 0;
        for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
            const RootPose& captured = tracks[i][frame];
            const RootPose& closed = closure.tracks[i][frame];
            Transform& hips = clip.poses[frame * clip.joints];
            hips.translation -= atHeight(captured.position, 0);
            hips = Transform{.rotation = turned(closed.heading - captured.heading, toTop)} * hips;
            path.points.push_back(closed.position);
        }
        loops.push_back({withLoopBlend(std::move(clip), seam, path.turn), path, closing});
        ++i;
    }
    return loops;
}

} // namespace populace
