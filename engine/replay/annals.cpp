#include "replay/annals.h"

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
        few.push_back(fmt::format("{} others", ids.size() - few.size()));
    }
    return listed(few, "and");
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
        lines.push_back(fmt::format("{} {} {} {}.", visitor, missed ? "never saw" : "saw",
                                    fewOf(ids), kind == Came ? "come" : "flee"));
    }
    if (lines.empty()) {
        lines.emplace_back("Nobody reacted to a visitor.");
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
    constexpr std::array deeds{"saw ",
                               "was drawn to ",
                               "fled from ",
                               "calmed down",
                               "bumped ",
                               "performed",
                               "changed its feeling toward ",
                               "found no way",
                               "was seen reacting by "};
    const std::string text =
        incident.subject + ' ' + deeds.at(static_cast<std::size_t>(incident.kind)) + incident.other;
    return incident.kind == Felt ? fmt::format("{} to {:.2f}, for {}", text, incident.amount,
                                               nameOf(incident.cause).label)
                                 : text;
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
        lines.push_back(fewOf(ditherers) +
                        " kept changing their mind: four reactions began within 15 s.");
    }
    return lines;
}

} // namespace populace
