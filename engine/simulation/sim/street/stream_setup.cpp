#include "sim/street/stream_setup.h"

#include "core/language.h"
#include "core/text.h"
#include "sim/street/newcomers.h"
#include "world/original_ids.h"
#include "world/references.h"

namespace populace {
namespace {

constexpr float limitWithNoSink = 2000;

/// On the floor that has room for a person.
Vec3 onAuthoredFloor(const Vec3& position, const Scenery& scenery) {
    return standingAtAuthored(Body(), position, scenery).position;
}

std::shared_ptr<const World> recordsForNewcomers(const World& world) {
    World records;
    for (const Kind kind : {Kind::Species, Kind::Source, Kind::Walkway}) {
        for (const auto& [handle, record] : world.all(kind)) {
            records.exchange(handle, record);
        }
    }
    return std::make_shared<const World>(std::move(records));
}

std::vector<std::int32_t> sinksOf(const CrowdSource& source, const std::vector<CrowdSink>& sinks) {
    std::vector<std::int32_t> indices;
    for (std::int32_t index = 0; const CrowdSink& sink : sinks) {
        const bool overlaps = std::abs(sink.position.y - source.position.y) < 1.5F &&
                              (sink.contains(onGround(source.position), 1) ||
                               source.contains(onGround(sink.position), 1));
        const auto times =
            source.to.empty() ? (overlaps ? 0 : 1) : std::ranges::count(source.to, sink.id);
        indices.insert(indices.end(), static_cast<std::size_t>(times), index++);
    }
    return indices;
}

/// People hold their lanes only if the points that they aim at are not far apart.
std::vector<Vec3> centreLineOf(const Walkway& walkway, const Scenery& scenery) {
    constexpr float longestSegment = 8;
    std::vector<Vec3> line;
    for (const Vec3& authored : walkway.worldPoints()) {
        const Vec3 point = onAuthoredFloor(
            atHeight(scenery.ground().widened(-0.4F).nearestTo(onGround(authored)), authored.y),
            scenery);
        const Vec3 from = line.empty() ? point : line.back();
        const float length = glm::length(onGround(point - from));
        const auto pieces = static_cast<int>(std::ceil(length / longestSegment));
        for (int piece = 1; piece < pieces; ++piece) {
            line.push_back(scenery.onFloor(
                glm::mix(from, point, static_cast<float>(piece) / static_cast<float>(pieces))));
        }
        if (line.empty() || length > 0.1F) {
            line.push_back(point);
        }
    }
    return line;
}

PeopleStream streamOf(const State& state, const World& world, Handle handle) {
    const Record& record = *world.find(handle);
    PeopleStream stream{handle, record.text(idKey), originalIdOf(record),
                        Grouping(record, state.random)};
    const Random random = state.random[stream.originalId];
    if (handle.kind == Kind::Source) {
        stream.source = resolve<CrowdSource>(record, random);
        stream.source.position = onAuthoredFloor(stream.source.position, *state.scenery);
        stream.schedule = stream.source.schedule;
        stream.sinks = sinksOf(stream.source, state.street.sinks);
        return stream;
    }
    const auto walkway = resolve<Walkway>(record, random);
    stream.source.position = walkway.position;
    stream.schedule = walkway.schedule;
    stream.line = centreLineOf(walkway, *state.scenery);
    stream.width = walkway.width;
    stream.population =
        stream.line.size() > 1 ? walkway.density * walkway.width * walkway.length() : 0;
    stream.oneWay = walkway.oneWay;
    return stream;
}

/// How long one of a stream's people may take, generously: for the walk alone, and for activities.
struct StayEstimate {
    float walking = 0;
    float activities = 0;
};

StayEstimate estimateStay(const State& state, std::uint32_t index, float distance) {
    constexpr std::uint32_t samples = 12;
    constexpr float usualWait = 60;
    const Street& street = state.street;
    StayEstimate mean;
    for (std::uint32_t number = 1; number <= samples; ++number) {
        const Newcomer one = drawNewcomer(state, index, number);
        const float speed = std::max(0.8F * one.speed(), 0.1F);
        mean.walking += (1.5F * distance + 30) / speed / samples;
        for (const ActivityOption& option : one.agent.activities) {
            if (const std::int32_t found = street.findActivity(option.activity);
                found != noActivity) {
                const PlacedActivity& activity = street.activity(found);
                const float detour =
                    glm::distance(activity.position, street.streams[index].source.position);
                mean.activities += (option.every > 0 ? 1 : option.chanceOrDefault()) *
                                   (activity.seconds.high + usualWait + detour / speed) / samples;
            }
        }
    }
    return mean;
}

float slotsNeeded(const State& state, std::uint32_t index) {
    constexpr float spare = 4 * maxGroupSize;
    const PeopleStream& stream = state.street.streams[index];
    const float peak = stream.schedule.empty()
                           ? 1
                           : std::ranges::max(stream.schedule, {}, &SchedulePoint::factor).factor;
    const auto rest = static_cast<float>(secondsAt(slotRestTicks));
    if (stream.isWalkway()) {
        // The quickest that people turn over, were they all to walk at 2 m/s.
        const float length =
            stream.population > 0
                ? std::max(glm::distance(stream.line.front(), stream.line.back()), 4.F)
                : 0;
        const float turnover = length > 0 ? 2 / length : 0;
        return length == 0
                   ? 0
                   : spare + peak * stream.population *
                                 (1 + turnover * (rest + estimateStay(state, index, 0).activities));
    }
    const CrowdSource& source = stream.source;
    if (source.limit || source.rate * peak == 0) {
        return source.limit ? static_cast<float>(*source.limit) : 0;
    }
    if (stream.sinks.empty()) {
        return limitWithNoSink;
    }
    float distance = 0;
    for (const std::int32_t sink : stream.sinks) {
        const Vec3 offset =
            state.street.sinks[static_cast<std::size_t>(sink)].position - source.position;
        // Stairs and lifts take much longer than their height.
        distance = std::max(distance, glm::length(onGround(offset)) + 10 * std::abs(offset.y));
    }
    const StayEstimate stay = estimateStay(state, index, distance);
    return spare + source.rate * peak * (stay.walking + stay.activities + source.burstEvery + rest);
}

} // namespace

Status planStreams(State& state, const World& world, std::size_t residents) {
    Street& street = state.street;
    for (const Handle handle : inOriginalOrder(world, {Kind::Sink})) {
        const Record& record = *world.find(handle);
        CrowdSink& sink = street.sinks.emplace_back(
            resolve<CrowdSink>(record, state.random[originalIdOf(record)]));
        sink.position = onAuthoredFloor(sink.position, *state.scenery);
    }
    auto agents = static_cast<float>(residents);
    for (const Handle handle : inOriginalOrder(world, {Kind::Source, Kind::Walkway})) {
        street.records = street.records ? street.records : recordsForNewcomers(world);
        const auto index = static_cast<std::uint32_t>(street.streams.size());
        PeopleStream& stream = street.streams.emplace_back(streamOf(state, world, handle));
        const float people = std::ceil(slotsNeeded(state, index));
        const float dogShare = stream.grouping.dogShare();
        const float dogs = people > 0 && dogShare > 0
                               ? std::ceil(std::min(1.5F * dogShare * people + 12, people))
                               : 0;
        if (agents += people + dogs; agents > maxAgents) {
            return Diagnostic{.severity = Severity::Error,
                              .message = say("{} takes the world past the limit of {} inhabitants; "
                                             "lower its rate, its density or its limit",
                                             inQuotes(stream.id), maxAgents),
                              .entity = stream.id};
        }
        stream.pools = {
            {{0, static_cast<std::uint32_t>(people)}, {0, static_cast<std::uint32_t>(dogs)}}};
    }
    return Done{};
}

void addSlots(State& state, const std::function<void(const AgentSpawn&, const Agent&)>& add) {
    Street& street = state.street;
    for (std::uint32_t index = 0; index < street.streams.size(); ++index) {
        PeopleStream& stream = street.streams[index];
        for (SlotPool& pool : stream.pools) {
            pool.first = state.size();
            for (std::uint32_t number = 1; number <= pool.size; ++number) {
                AgentSpawn member = memberSpawn(*street.records, stream.handle, number, {});
                const bool isChild = stream.grouping.placeOf(number).role == GroupRole::Child;
                member.group = {number, 1,
                                &pool == &stream.pools[1] ? GroupRole::Dog
                                : isChild                 ? GroupRole::Child
                                                          : GroupRole::Adult};
                member.body.position = stream.source.position;
                add(member, resolveAgent(*street.records, member, state.random));
                street.trips.push_back({.stream = index});
                street.occupied.push_back(0);
            }
        }
    }
    street.progress.resize(street.streams.size());
}

void freeSlots(State& state) {
    for (Inhabitant slot = state.residents(); slot < state.agents; ++slot) {
        state.reactions[slot].mode = Mode::Absent;
        // Numbers start at 1, so nobody who comes will have this id.
        state.roster[slot].id = memberId(state.street.streams[state.tripOf(slot).stream].id, 0);
        state.roster[slot].renamedFrom.reset();
    }
}

} // namespace populace
