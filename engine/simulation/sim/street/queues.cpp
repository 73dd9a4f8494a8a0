#include "sim/street/activity_round.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

/// One who is this near to the end of the line has joined it.
constexpr float joiningDistance = 1.2F;
constexpr float gapInLine = 0.32F;

class QueueServer {
public:
    explicit QueueServer(const ActivityRound& round) : round_(round), state_(round.state) {}

    void run() {
        std::vector<Inhabitant> waiting;
        std::vector<Inhabitant> approaching;
        for (const Inhabitant leader : round_.leaders) {
            const Errand& errand = round_.errand(leader);
            if (errand.spot != noSpot) {
                standAtCounter(leader);
            } else {
                (errand.stage == ActivityStage::Wait ? waiting : approaching).push_back(leader);
            }
        }
        std::ranges::stable_sort(waiting, {},
                                 [&](Inhabitant one) { return round_.errand(one).since; });
        for (const Inhabitant leader : waiting) {
            if (!callToCounter(leader)) {
                standInLine(leader);
            }
        }
        guideToEnd(std::move(approaching));
    }

private:
    const Vec3& pointAt(float along) const {
        const std::vector<Vec3>& line = round_.activity.waitingLine;
        return line[std::min(
            static_cast<std::size_t>(std::round(std::max(along, 0.F) / PlacedActivity::lineStep)),
            line.size() - 1)];
    }

    /// Toward the front.
    Vec2 directionAt(float along) const {
        return unitOr(onGround(pointAt(along - 0.8F) - pointAt(along)),
                      direction(radians(round_.activity.heading)));
    }

    bool hasRoomAt(Inhabitant agent, const Vec3& place) const {
        return state_.scenery->isFree(state_.cylinderOf(agent).at(place));
    }

    bool callToCounter(Inhabitant leader) {
        const std::vector<std::int32_t>& counters = round_.activity.spots;
        const auto free = std::ranges::find_if(
            counters, [&](std::int32_t spot) { return !round_.isTaken(spot); });
        if (free != counters.end()) {
            round_.claim(leader, *free);
            standAtCounter(leader);
        }
        return free != counters.end();
    }

    /// The leader is served, and the others wait at its sides.
    void standAtCounter(Inhabitant leader) {
        const Spot& counter = state_.street.spot(round_.errand(leader).spot);
        const Vec2 ahead = direction(counter.heading);
        const GroupMembers group(state_, leader);
        for (std::size_t i = 0; i < group.size(); ++i) {
            const float side = i % 2 == 1 ? 1 : -1;
            const Vec2 offset =
                i == 0 ? Vec2(0)
                       : rightOf(ahead) * (0.75F * side) - ahead * (i > 2 ? 0.85F : 0.15F);
            const Vec3 beside = counter.position + atHeight(offset, 0);
            round_.place(group[i], hasRoomAt(group[i], beside) ? beside : pointAt(along_),
                         counter.heading);
            along_ += hasRoomAt(group[i], beside)
                          ? 0
                          : 2 * state_.bodyLimits[group[i]].radius + gapInLine;
        }
        if (hasReachedTarget(state_, leader)) {
            setStage(state_, leader, ActivityStage::Use);
        }
    }

    /// Puts a group at the end of the line so far, two abreast where there is room.
    void standInLine(Inhabitant leader) {
        const GroupMembers group(state_, leader);
        for (std::size_t i = 0; i < group.size(); ++i) {
            float radius = state_.bodyLimits[group[i]].radius;
            const Vec3& middle = pointAt(along_);
            const Vec2 ahead = directionAt(along_);
            const Inhabitant next = i + 1 < group.size() ? group[i + 1] : nobody;
            const float widest =
                next == nobody ? radius : std::max(radius, state_.bodyLimits[next].radius);
            const Vec3 aside = atHeight(rightOf(ahead) * (widest + 0.07F), 0);
            if (next != nobody && hasRoomAt(group[i], middle - aside) &&
                hasRoomAt(next, middle + aside)) {
                round_.place(group[i++], middle - aside, headingOf(ahead));
                round_.place(next, middle + aside, headingOf(ahead));
                radius = widest;
            } else {
                round_.place(group[i], middle, headingOf(ahead));
            }
            along_ += 2 * radius + gapInLine;
        }
        persons_ += group.size();
    }

    /// The nearest joins when it gets there, and those behind it head for where they will stand.
    void guideToEnd(std::vector<Inhabitant> approaching) {
        const Vec3 end = pointAt(along_);
        const float room =
            static_cast<float>(round_.activity.waitingLine.size()) * PlacedActivity::lineStep;
        const auto distanceOf = [&](Inhabitant one) { return distanceToGoal(state_, one, end); };
        std::ranges::stable_sort(approaching, {}, distanceOf);
        for (const Inhabitant leader : approaching) {
            const float distance = distanceOf(leader);
            const bool tooLong = along_ > room || (persons_ >= round_.activity.longest &&
                                                   !round_.errand(leader).returning);
            if (distance < noticingDistance && tooLong) {
                endErrand(state_, leader, ActivityOutcome::TooLong);
            } else if (distance < noticingDistance / 2) {
                standInLine(leader);
            } else {
                for (const Inhabitant member : GroupMembers(state_, leader)) {
                    round_.errand(member).target = pointAt(along_);
                    round_.errand(member).placed = false;
                }
            }
            if (leader == approaching.front() && !tooLong && distance < joiningDistance) {
                for (const Inhabitant member : GroupMembers(state_, leader)) {
                    setStage(state_, member, ActivityStage::Wait);
                }
            }
        }
    }

    const ActivityRound& round_;
    State& state_;
    float along_ = 0; ///< Where the line ends so far.
    std::size_t persons_ = 0;
};

} // namespace

void serveQueue(const ActivityRound& round) {
    if (!round.leaders.empty()) {
        QueueServer(round).run();
    }
}

} // namespace populace
