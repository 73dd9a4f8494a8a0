#include "sim/street/street_check.h"

#include "core/language.h"
#include "core/text.h"
#include "navigation/blockage.h"
#include "navigation/whole_path.h"
#include "sim/minds/compiled_mind.h"
#include "sim/setup/spawn.h"

#include <set>

namespace populace {
namespace {

constexpr std::size_t maxStreetWarnings = 100;

class StreetChecker {
public:
    StreetChecker(const State& state, Navigation& navigation)
        : state_(state), street_(state.street), scenery_(*state.scenery), navigation_(navigation),
          warnings_(state.street.warnings) {}

    Diagnostics run() {
        for (const PeopleStream& stream : street_.streams) {
            if (warnings_.size() < maxStreetWarnings) {
                stream.isWalkway() ? checkWalkway(stream) : checkSource(stream);
            }
        }
        const std::set<std::int32_t> listed = listedActivities();
        for (std::int32_t index = 0;
             index < std::ssize(street_.activities) && warnings_.size() < maxStreetWarnings;
             ++index) {
            checkActivity(street_.activity(index), listed.contains(index));
        }
        return std::move(warnings_);
    }

private:
    void warn(const std::string& entity, std::string message) {
        warnings_.push_back(
            {.severity = Severity::Warning, .message = std::move(message), .entity = entity});
    }

    PathRequest requestOf(const PeopleStream& stream, const Vec3& from, const Vec3& to) const {
        const Inhabitant typical = stream.pools[0].first;
        const Body& body = state_.roster[typical].body;
        return {freePlaceNear(body, from, scenery_), freePlaceNear(body, to, scenery_).position,
                state_.identities[typical].species};
    }

    /// Says why a path ends short of a patch, or is nothing if it does not.
    std::optional<std::string> findFault(const PathRequest& request, const FloorPatch& goal) {
        const PathResult path = findWholePath(state_.scenery, navigation_, request);
        const Vec3 end = path.corners.empty() ? request.body.position : path.corners.back();
        if (goal.contains(onGround(end), 0.5F) &&
            (request.body.airborne || std::abs(end.y - goal.position.y) < 1.5F)) {
            return std::nullopt;
        }
        const auto blockage = request.body.airborne
                                  ? std::nullopt
                                  : findBlockage(navigation_, state_.scenery, request);
        return blockage ? describe(*blockage)
                        : say("it is shut in, inside something or off the ground");
    }

    bool hasRoom(const PeopleStream& stream) const {
        constexpr std::uint64_t samples = 200;
        const Body& body = state_.roster[stream.pools[0].first].body;
        for (std::uint64_t sample = 0; sample < samples; ++sample) {
            const BodyCylinder there =
                standingAt(body, stream.source.drawPlace(Random(sample), body.radius),
                           stream.source.position.y, scenery_);
            if (scenery_.isFree(there) &&
                (there.airborne || std::abs(there.position.y - stream.source.position.y) <= 1)) {
                return true;
            }
        }
        return false;
    }

    void checkSource(const PeopleStream& stream) {
        const std::string id = inQuotes(stream.id);
        if (stream.pools[0].size == 0) {
            return;
        }
        if (!hasRoom(stream)) {
            warn(stream.id, say("nobody can come from {}, since it is inside something or off the "
                                "ground; move it",
                                id));
            return;
        }
        if (stream.sinks.empty() && !stream.source.limit) {
            warn(stream.id, say("{} has no sink, so its people stay, and it stops at {} of them; "
                                "add a sink, or set its limit",
                                id, stream.pools[0].size));
        }
        for (const std::int32_t index : std::set(stream.sinks.begin(), stream.sinks.end())) {
            const CrowdSink& sink = street_.sinks[static_cast<std::size_t>(index)];
            if (const auto fault =
                    findFault(requestOf(stream, stream.source.position, sink.position), sink)) {
                warn(sink.id, say("there is no way from {} to the sink {}, since {}", id,
                                  inQuotes(sink.id), *fault));
            }
        }
    }

    void checkWalkway(const PeopleStream& stream) {
        if (stream.line.size() < 2) {
            warn(stream.id, say("the walkway {} has no length; give it two points or more",
                                inQuotes(stream.id)));
        } else if (stream.pools[0].size > 0) {
            const FloorPatch end{stream.line.back(), 0, Vec2(stream.width)};
            if (const auto fault =
                    findFault(requestOf(stream, stream.line.front(), end.position), end)) {
                warn(stream.id, say("there is no way along the walkway {}, since {}",
                                    inQuotes(stream.id), *fault));
            }
        }
    }

    std::set<std::int32_t> listedActivities() const {
        std::set<std::int32_t> listed;
        for (const SocialProfile& profile : state_.socialProfiles) {
            for (const ActivityRule& rule : profile.activities) {
                listed.insert(rule.activity);
            }
        }
        for (const auto& mind : state_.minds.compiledMinds) {
            for (const CompiledTask& task : mind->tasks) {
                listed.insert(street_.findActivity(task.action.activity));
            }
        }
        return listed;
    }

    /// A door is a prop whose use says so, or any gap that the line would fill.
    void checkLine(const PlacedActivity& queue) {
        const auto points =
            std::min(queue.waitingLine.size(),
                     static_cast<std::size_t>(0.9F * static_cast<float>(queue.longest) /
                                              PlacedActivity::lineStep));
        for (std::size_t i = 1; i < points; ++i) {
            const Vec3& point = queue.waitingLine[i];
            const auto door =
                std::ranges::find_if(state_.minds.props, [&](const InteractiveProp& prop) {
                    return prop.use == PropUse::Door &&
                           std::abs(prop.position.y - point.y) < 1.5F &&
                           Area{onGround(prop.low), onGround(prop.high)}.widened(0.9F).contains(
                               prop.toLocal(onGround(point)));
                });
            const Vec2 side =
                rightOf(unitOr(onGround(point - queue.waitingLine[i - 1]), Vec2(0, 1)));
            if (door != state_.minds.props.end()) {
                warn(queue.id,
                     say("the queue {} blocks the door {}; draw its line elsewhere, or shorten it",
                         inQuotes(queue.id), inQuotes(door->id)));
                return;
            }
            if (isInGap(point, side)) {
                warn(queue.id, say("the queue {} blocks the gap at ({:.1f}, {:.1f}); draw its line "
                                   "elsewhere, or shorten it",
                                   inQuotes(queue.id), point.x, point.z));
                return;
            }
        }
    }

    /// Whether nobody could get by one who stands at a point, on either side.
    bool isInGap(const Vec3& point, Vec2 side) const {
        const BodyCylinder body = standingAt(Body(), onGround(point), point.y, scenery_);
        const Vec2 aside = side * (2 * body.radius);
        return !scenery_.pathIsClear(body, onGround(point) + aside) &&
               !scenery_.pathIsClear(body, onGround(point) - aside);
    }

    void checkActivity(const PlacedActivity& activity, bool listed) {
        const std::string id = inQuotes(activity.id);
        if (!listed) {
            warn(activity.id, say("nobody does {}; add it to the activities of a species", id));
        }
        if (activity.spots.empty()) {
            warn(activity.id, activity.kind == ActivityType::Sit
                                  ? say("there is no seat in the area of {}; cover a bench with "
                                        "it, or a prop whose use is 'seat'",
                                        id)
                                  : say("there is no room in the area of {}; move it to open "
                                        "ground, or enlarge it",
                                        id));
        }
        if (activity.kind == ActivityType::Queue) {
            checkLine(activity);
        }
    }

    const State& state_;
    const Street& street_;
    const Scenery& scenery_;
    Navigation& navigation_;
    Diagnostics warnings_;
};

} // namespace

Diagnostics checkStreet(const State& state, Navigation& navigation) {
    return StreetChecker(state, navigation).run();
}

} // namespace populace
