#include "replay/event_log.h"

#include "core/language.h"
#include "core/text.h"
#include "schema/lookup.h"
#include "sim/perception/appraisal.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace populace {
namespace {

using enum LogEvent::Kind;

const Name& nameOf(Cause cause) {
    return rowOf<&FeelingChange::cause>().names.at(static_cast<std::size_t>(cause));
}

std::string abbreviatedList(const std::set<std::string>& ids) {
    constexpr std::size_t most = 6;
    std::vector<std::string> few(ids.begin(), ids.end());
    if (few.size() > most) {
        few.resize(most - 1);
        few.push_back(sayCount("{} other", "{} others", ids.size() - few.size()));
    }
    return allOf(few);
}

std::vector<std::string> whatWasNoticed(std::span<const LogEvent> logEvents) {
    std::set<std::string> visitors;
    std::set<std::pair<std::string, std::string>> noticed;
    for (const LogEvent& logEvent : logEvents) {
        if (logEvent.kind == Saw || logEvent.kind == Noticed) {
            visitors.insert(logEvent.other);
        }
        if (logEvent.kind == Noticed) {
            noticed.emplace(logEvent.subject, logEvent.other);
        }
    }
    std::map<std::tuple<std::string, bool, LogEvent::Kind>, std::set<std::string>> groups;
    for (const LogEvent& logEvent : logEvents) {
        if ((logEvent.kind == Approached || logEvent.kind == Fled) &&
            visitors.contains(logEvent.other)) {
            groups[{logEvent.other, !noticed.contains({logEvent.subject, logEvent.other}),
                    logEvent.kind}]
                .insert(logEvent.subject);
        }
    }
    std::vector<std::string> lines;
    for (const auto& [key, ids] : groups) {
        const auto& [visitor, missed, kind] = key;
        const std::string them = abbreviatedList(ids);
        if (kind == Approached) {
            lines.push_back(missed ? say("{} never saw {} come.", visitor, them)
                                   : say("{} saw {} come.", visitor, them));
        } else {
            lines.push_back(missed ? say("{} never saw {} flee.", visitor, them)
                                   : say("{} saw {} flee.", visitor, them));
        }
    }
    std::map<std::pair<std::string, NewsSource>, std::set<std::string>> bumped;
    for (const LogEvent& logEvent : logEvents) {
        if (logEvent.kind == FeelingChanged && logEvent.cause == Cause::Bump) {
            bumped[{logEvent.other, logEvent.source}].insert(logEvent.subject);
        }
    }
    for (const auto& [key, ids] : bumped) {
        const auto& [visitor, source] = key;
        const std::string them = abbreviatedList(ids);
        lines.push_back(source == NewsSource::FirstHand
                            ? say("A bump by {} is remembered by {}.", visitor, them)
                        : source == NewsSource::Seen
                            ? say("A bump by {} was seen by {}.", visitor, them)
                            : say("Word of a bump by {} has reached {}.", visitor, them));
    }
    if (lines.empty()) {
        lines.emplace_back(say("Nobody reacted to a visitor."));
    }
    return lines;
}

std::set<std::string> indecisiveAgents(std::span<const LogEvent> logEvents) {
    constexpr std::size_t reactions = 4;
    constexpr Tick within = 15 * ticksPerSecond;
    std::map<std::string, std::vector<Tick>> starts;
    std::set<std::string> indecisive;
    for (const LogEvent& logEvent : logEvents) {
        if (logEvent.kind == Approached || logEvent.kind == Fled) {
            std::vector<Tick>& ticks = starts[logEvent.subject];
            ticks.push_back(logEvent.tick);
            if (ticks.size() >= reactions &&
                logEvent.tick - ticks[ticks.size() - reactions] <= within) {
                indecisive.insert(logEvent.subject);
            }
        }
    }
    return indecisive;
}

std::set<std::string> stuckAgents(std::span<const LogEvent> logEvents) {
    std::set<std::string> stuck;
    for (const LogEvent& logEvent : logEvents) {
        if (logEvent.kind == Stuck) {
            stuck.insert(logEvent.subject);
        }
    }
    return stuck;
}

} // namespace

std::string_view nameOf(LogEvent::Kind kind) {
    constexpr std::array names{
        "saw",    "came",    "fled",  "calmed",    "bumped",       "performed", "feeling_changed",
        "no_way", "noticed", "stuck", "held_back", "limit_reached"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string describeLogEvent(const LogEvent& logEvent) {
    const std::string& who = logEvent.subject;
    const std::string& other = logEvent.other;
    switch (logEvent.kind) {
    case Saw:
        return say("{} saw {}", who, other);
    case Approached:
        return say("{} was drawn to {}", who, other);
    case Fled:
        return say("{} fled from {}", who, other);
    case Calmed:
        return say("{} calmed down", who);
    case Bumped:
        return say("{} bumped {}", who, other);
    case Performed:
        return say("{} performed", who);
    case FeelingChanged:
        return say("{} changed its feeling toward {} to {:.2f}, for {}", who, other,
                   toHundredths(logEvent.amount), nameOf(logEvent.cause).label);
    case NoPath:
        return say("{} found no path", who);
    case Stuck:
        return other.empty() ? say("{} got stuck", who)
                             : say("{} got stuck, waiting for {}", who, other);
    case HeldBack:
        return say("{} held its people back", who);
    case LimitReached:
        return say("{} stopped at its limit", who);
    case Noticed:
        break;
    }
    return say("{} was seen reacting by {}", who, other);
}

void EventLog::append(const EventLog& later) {
    if (logEvents.size() < maxEvents) {
        logEvents.insert(logEvents.end(), later.logEvents.begin(), later.logEvents.end());
    }
    samples.insert(samples.end(), later.samples.begin(), later.samples.end());
    appendCounts(counts, later.counts);
}

void EventLog::truncate(Tick tick) {
    logEvents.erase(std::ranges::upper_bound(logEvents, tick, {}, &LogEvent::tick),
                    logEvents.end());
    samples.erase(
        std::ranges::upper_bound(samples, tick, {}, [](const auto& one) { return one->tick; }),
        samples.end());
    truncateCounts(counts, tick);
}

std::vector<std::pair<Tick, TrackPoint>> EventLog::trackOf(const std::string& id) const {
    std::vector<std::pair<Tick, TrackPoint>> track;
    const void* cast = nullptr;
    std::optional<std::size_t> index;
    for (const auto& sample : samples) {
        if (std::exchange(cast, sample->indexById.get()) != sample->indexById.get()) {
            const auto found = sample->indexById->find(id);
            index = found != sample->indexById->end() ? std::optional(found->second) : std::nullopt;
        }
        if (index && sample->points[*index].present) {
            track.emplace_back(sample->tick, sample->points[*index]);
        }
    }
    return track;
}

std::string csvOf(std::span<const LogEvent> logEvents) {
    std::string text = "time,event,id,other,amount,cause,x,y,z\n";
    for (const LogEvent& logEvent : logEvents) {
        text += fmt::format("{:.5f},{},{},{},{:.5f},{},", secondsAt(logEvent.tick),
                            nameOf(logEvent.kind), csvCell(logEvent.subject),
                            csvCell(logEvent.other), logEvent.amount,
                            logEvent.kind == FeelingChanged ? nameOf(logEvent.cause).key : "");
        const std::optional<Vec3>& place = logEvent.place;
        text +=
            place ? fmt::format("{:.5f},{:.5f},{:.5f}\n", place->x, place->y, place->z) : ",,\n";
    }
    return text;
}

std::vector<std::string> summaryOf(std::span<const LogEvent> logEvents) {
    std::vector<std::string> lines = whatWasNoticed(logEvents);
    if (const std::set<std::string> indecisive = indecisiveAgents(logEvents); !indecisive.empty()) {
        lines.push_back(say("{} kept changing their mind: four reactions began within 15 s.",
                            abbreviatedList(indecisive)));
    }
    if (const auto first = std::ranges::find(logEvents, Stuck, &LogEvent::kind);
        first != logEvents.end()) {
        const Vec3 place = first->place.value();
        lines.push_back(say("{} got stuck, first at {:.1f} s near ({:.1f}, {:.1f}, {:.1f}).",
                            abbreviatedList(stuckAgents(logEvents)), secondsAt(first->tick),
                            place.x, place.y, place.z));
    }
    return lines;
}

} // namespace populace
