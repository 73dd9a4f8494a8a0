#include "bodies/matching/motion_database.h"

#include "retarget/locomotion.h"

#include <map>

namespace populace {
namespace {

constexpr std::size_t framesInSmallBox = 6;
constexpr std::size_t framesInLargeBox = 8 * framesInSmallBox;

/// In seconds: the least that a take must have left after a jump into it.
constexpr double shortestPlay = 0.25;
constexpr double shortestIdle = 2.5;
constexpr float mostPreference = 0.5F;

float preferenceFor(const MotionDatabase::Query& query, std::size_t take) {
    return mostPreference * query.preference[take].unit();
}

/// How far apart two speeds are, as a factor of 1 or more.
float factorBetween(float a, float b) {
    return std::max(a, b) / std::max(std::min(a, b), tiny);
}

MotionDatabase::Cycle cycleOf(const MotionTake& take, MotionDatabase::Cursor start,
                              std::size_t count) {
    const std::span frames = std::span(take.frames).subspan(start.frame, count);
    MotionDatabase::Cycle cycle{start, count, static_cast<double>(count) * take.clip.frameTime};
    float turn = 0;
    std::size_t flying = 0;
    for (const MotionTake::Frame& frame : frames) {
        cycle.velocity += frame.velocity / static_cast<float>(count);
        turn += frame.turnRate * static_cast<float>(take.clip.frameTime);
        flying += frame.footing[0].down || frame.footing[1].down ? 0U : 1U;
    }
    for (const MotionTake::Frame& frame : frames) {
        cycle.unsteadiness =
            std::max(cycle.unsteadiness, glm::distance(frame.velocity, cycle.velocity));
    }
    cycle.unsteadiness =
        cycle.unsteadiness / std::max(glm::length(cycle.velocity), tiny) + std::abs(turn);
    cycle.isRun = flying > count / 8;
    return cycle;
}

} // namespace

MotionDatabase::MotionDatabase(std::span<const FittedClip> clips, GaitUse use) : use_(use) {
    for (const FittedClip& clip : clips) {
        std::ranges::move(motionTakesOf(clip, use), std::back_inserter(takes_));
    }
    for (std::size_t take = 0; take < takes_.size(); ++take) {
        index(take);
        findCycles(take);
        findStanding(take);
    }
}

void MotionDatabase::index(std::size_t take) {
    const MotionTake& own = takes_[take];
    const std::size_t frames =
        own.frames.size() - std::min(own.framesIn(shortestPlay), own.frames.size() / 2);
    const auto boxOf = [&](std::size_t first, std::size_t most) {
        Box box{own.frames[first].features,
                own.frames[first].features,
                {take, first},
                std::min(most, frames - first),
                smallBoxes_.size()};
        for (const MotionTake::Frame& frame : std::span(own.frames).subspan(first, box.frames)) {
            frame.features.addToBox(box.low, box.high);
        }
        return box;
    };
    for (std::size_t first = 0; first < frames; first += framesInSmallBox) {
        if (first % framesInLargeBox == 0) {
            largeBoxes_.push_back(boxOf(first, framesInLargeBox));
        }
        smallBoxes_.push_back(boxOf(first, framesInSmallBox));
    }
}

/// Keeps the steadiest stride of each few seconds.
void MotionDatabase::findCycles(std::size_t take) {
    constexpr float mostUnsteadiness = 0.45F;
    constexpr double span = 3;
    const MotionTake& own = takes_[take];
    const std::size_t frames = own.frames.size();
    std::map<std::size_t, Cycle> steadiest;
    for (std::size_t first = 0, end = 0; first < frames; ++first) {
        while (end < frames && own.frames[end].strides < own.frames[first].strides + 0.999F) {
            ++end;
        }
        if ((end == frames && first > 0) || end - first > own.framesIn(span)) {
            continue; // Only a take that is shorter than a stride counts with less than one.
        }
        const Cycle cycle = cycleOf(own, {take, first}, end - first);
        const auto [known, fresh] = steadiest.try_emplace(first / (own.framesIn(span) + 1), cycle);
        known->second = cycle.unsteadiness < known->second.unsteadiness ? cycle : known->second;
    }
    for (const auto& [part, cycle] : steadiest) {
        if (use_ != GaitUse::Set || (cycle.unsteadiness < mostUnsteadiness &&
                                     glm::length(cycle.velocity) > slowestTravel)) {
            cycles_.push_back(cycle);
        }
    }
}

void MotionDatabase::findStanding(std::size_t take) {
    const MotionTake& own = takes_[take];
    std::vector<bool> stands;
    std::size_t turning = 0;
    std::size_t going = 0;
    for (const MotionTake::Frame& frame : own.frames) {
        const bool slow = glm::length(frame.velocity) < slowestTravel / 2;
        stands.push_back(use_ == GaitUse::Idle || (slow && std::abs(frame.turnRate) < 0.5F));
        turning += glm::length(frame.velocity) < slowestTravel && std::abs(frame.turnRate) > 0.8F;
        going += glm::length(frame.velocity) > 2 * slowestTravel;
    }
    travels_ = travels_ || going > own.framesIn(0.4);
    hasTurnsOnTheSpot_ = hasTurnsOnTheSpot_ || turning > own.framesIn(0.5);
    for (const auto [first, end] : rangesOf(stands)) {
        const Cycle still = cycleOf(own, {take, first}, end - first);
        hasStarts_ = hasStarts_ || own.frames.size() - end > own.framesIn(0.5);
        hasStops_ = hasStops_ || first > own.framesIn(0.5);
        if ((use_ == GaitUse::Idle || still.seconds >= shortestIdle) &&
            (!idle_ || still.seconds > idle_->seconds)) {
            idle_ = still;
        }
    }
}

float MotionDatabase::costOf(const Query& query, Cursor cursor) const {
    return preferenceFor(query, cursor.take) +
           query.features.distanceTo(takes_[cursor.take].frames[cursor.frame].features,
                                     std::numeric_limits<float>::max());
}

std::optional<MotionDatabase::Cursor> MotionDatabase::search(const Query& query,
                                                             bool fromStart) const {
    std::optional<Cursor> best;
    float least = query.costToBeat;
    for (const Box& large : largeBoxes_) {
        const MotionTake& take = takes_[large.first.take];
        const float preference = preferenceFor(query, large.first.take);
        float limit = least - preference;
        if (query.features.distanceTo(large.low, large.high, limit) >= limit) {
            continue;
        }
        std::size_t end = large.first.frame + large.frames;
        if (query.excludedFrom && query.excludedFrom->take == large.first.take) {
            end = std::min(end, query.excludedFrom->frame);
        }
        for (std::size_t i = large.firstChild, first = large.first.frame; first < end;
             ++i, first += framesInSmallBox) {
            const Box& small = smallBoxes_[i];
            if (fromStart && take.frames[first].strides >= take.frames.front().strides + 1) {
                break;
            }
            if (query.features.distanceTo(small.low, small.high, limit) >= limit) {
                continue;
            }
            for (std::size_t frame = first; frame < std::min(first + small.frames, end); ++frame) {
                if (const float cost =
                        query.features.distanceTo(take.frames[frame].features, limit);
                    cost < limit) {
                    limit = cost;
                    least = cost + preference;
                    best = {large.first.take, frame};
                }
            }
        }
    }
    return best;
}

const MotionDatabase::Cycle* MotionDatabase::nearestCycle(Vec2 velocity) const {
    constexpr float widestAngle = 0.77F; // Its cosine: 40 degrees.
    const float speed = glm::length(velocity);
    const Cycle* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Cycle& cycle : cycles_) {
        const float own = glm::length(cycle.velocity);
        const float cost = factorBetween(speed, own) * (1 + cycle.unsteadiness / 2);
        if (cost < least && (use_ != GaitUse::Set ||
                             glm::dot(velocity, cycle.velocity) > widestAngle * speed * own)) {
            least = cost;
            nearest = &cycle;
        }
    }
    return nearest;
}

bool MotionDatabase::covers(Vec2 velocity) const {
    const Cycle* cycle = nearestCycle(velocity);
    const float ratio = cycle != nullptr ? glm::length(velocity) / glm::length(cycle->velocity) : 0;
    return cycle != nullptr && ratio < 1.6F && ratio > (cycle->isRun ? 0.55F : 0.2F);
}

MotionDatabase::Cursor MotionDatabase::frameOf(const Cycle& cycle, float phase) const {
    if (idle_ && &cycle == &*idle_) {
        return {cycle.start.take,
                cycle.start.frame +
                    std::min(static_cast<std::size_t>(phase * static_cast<float>(cycle.frames)),
                             cycle.frames - 1)};
    }
    const std::span frames =
        std::span(takes_[cycle.start.take].frames).subspan(cycle.start.frame, cycle.frames);
    const auto nearest = std::ranges::min_element(frames, {}, [&](const MotionTake::Frame& frame) {
        return std::abs(glm::fract(frame.strides - phase + 0.5F) - 0.5F);
    });
    return {cycle.start.take,
            cycle.start.frame + static_cast<std::size_t>(nearest - frames.begin())};
}

} // namespace populace
