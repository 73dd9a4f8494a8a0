#include "replay/annals.h"

#include "core/language.h"
#include "core/text.h"
#include "schema/lookup.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace populace {
namespace {

using enum Incident::Kind;

const Name& nameOf(Cause cause) {
    return rowOf<&Change::cause>().names.at(static_cast<std::size_t>(cause));
}

std::string fewOf(const std::set<std::string>& ids) {
    constexpr std::size_t most = 6;
    std::vector<std::string> few(ids.begin(), ids.end());
    if (few.size() > most) {
        few.resize(most - 1);
        few.push_back(sayCount("{} other", "{} others", ids.size() - few.size()));
    }
    return allOf(few);
}

std::vector<std::string> whatWasNoticed(std::span<const Incident> incidents) {
    std::set<std::string> visitors;
    std::set<std::pair<std::string, std::string>> noticed;
    for (const Incident& incident : incidents) {
        if (incident.kind == Saw || incident.kind == Noticed) {
            visitors.insert(incident.other);
        }
        if (incident.kind == Noticed) {
            noticed.emplace(incident.subject, incident.other);
        }
    }
    std::map<std::tuple<std::string, bool, Incident::Kind>, std::set<std::string>> groups;
    for (const Incident& incident : incidents) {
        if ((incident.kind == Came || incident.kind == Fled) && visitors.contains(incident.other)) {
            groups[{incident.other, !noticed.contains({incident.subject, incident.other}),
                    incident.kind}]
                .insert(incident.subject);
        }
    }
    std::vector<std::string> lines;
    for (const auto& [key, ids] : groups) {
        const auto& [visitor, missed, kind] = key;
        const std::string them = fewOf(ids);
        if (kind == Came) {
            lines.push_back(missed ? say("{} never saw {} come.", visitor, them)
                                   : say("{} saw {} come.", visitor, them));
        } else {
            lines.push_back(missed ? say("{} never saw {} flee.", visitor, them)
                                   : say("{} saw {} flee.", visitor, them));
        }
    }
    if (lines.empty()) {
        lines.emplace_back(say("Nobody reacted to a visitor."));
    }
    return lines;
}

std::set<std::string> ditherersIn(std::span<const Incident> incidents) {
    constexpr std::size_t reactions = 4;
    constexpr Tick within = 15 * ticksPerSecond;
    std::map<std::string, std::vector<Tick>> starts;
    std::set<std::string> ditherers;
    for (const Incident& incident : incidents) {
        if (incident.kind == Came || incident.kind == Fled) {
            std::vector<Tick>& ticks = starts[incident.subject];
            ticks.push_back(incident.tick);
            if (ticks.size() >= reactions &&
                incident.tick - ticks[ticks.size() - reactions] <= within) {
                ditherers.insert(incident.subject);
            }
        }
    }
    return ditherers;
}

} // namespace

std::string_view nameOf(Incident::Kind kind) {
    constexpr std::array names{
        "saw",    "came",   "fled", "calmed", "bumped", "performed", "feeling_changed",
        "no_way", "noticed"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string sentenceOf(const Incident& incident) {
    const std::string& who = incident.subject;
    const std::string& other = incident.other;
    switch (incident.kind) {
    case Saw:
        return say("{} saw {}", who, other);
    case Came:
        return say("{} was drawn to {}", who, other);
    case Fled:
        return say("{} fled from {}", who, other);
    case Calmed:
        return say("{} calmed down", who);
    case Bumped:
        return say("{} bumped {}", who, other);
    case Performed:
        return say("{} performed", who);
    case Felt:
        return say("{} changed its feeling toward {} to {:.2f}, for {}", who, other,
                   incident.amount, nameOf(incident.cause).label);
    case NoWay:
        return say("{} found no way", who);
    case Noticed:
        break;
    }
    return say("{} was seen reacting by {}", who, other);
}

void Annals::append(const Annals& later) {
    if (incidents.size() < mostIncidents) {
        incidents.insert(incidents.end(), later.incidents.begin(), later.incidents.end());
    }
    glimpses.insert(glimpses.end(), later.glimpses.begin(), later.glimpses.end());
}

void Annals::cut(Tick tick) {
    incidents.erase(std::ranges::upper_bound(incidents, tick, {}, &Incident::tick),
                    incidents.end());
    glimpses.erase(
        std::ranges::upper_bound(glimpses, tick, {}, [](const auto& one) { return one->tick; }),
        glimpses.end());
}

std::vector<std::pair<Tick, Spot>> Annals::trackOf(const std::string& id) const {
    std::vector<std::pair<Tick, Spot>> track;
    const void* cast = nullptr;
    std::optional<std::size_t> index;
    for (const auto& glimpse : glimpses) {
        if (std::exchange(cast, glimpse->cast.get()) != glimpse->cast.get()) {
            const auto found = glimpse->cast->find(id);
            index = found != glimpse->cast->end() ? std::optional(found->second) : std::nullopt;
        }
        if (index && glimpse->spots[*index].present) {
            track.emplace_back(glimpse->tick, glimpse->spots[*index]);
        }
    }
    return track;
}

std::string csvOf(std::span<const Incident> incidents) {
    std::string text = "time,event,id,other,amount,cause\n";
    for (const Incident& incident : incidents) {
        text +=
            fmt::format("{:.5f},{},{},{},{:.5f},{}\n", secondsAt(incident.tick),
                        nameOf(incident.kind), csvCell(incident.subject), csvCell(incident.other),
                        incident.amount, incident.kind == Felt ? nameOf(incident.cause).key : "");
    }
    return text;
}

std::vector<std::string> summaryOf(std::span<const Incident> incidents) {
    std::vector<std::string> lines = whatWasNoticed(incidents);
    if (const std::set<std::string> ditherers = ditherersIn(incidents); !ditherers.empty()) {
        lines.push_back(say("{} kept changing their mind: four reactions began within 15 s.",
                            fewOf(ditherers)));
    }
    return lines;
}

} // namespace populace
