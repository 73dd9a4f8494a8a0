#include "scenario/drafting.h"

#include "replay/screening.h"

#include <fmt/core.h>

#include <set>

namespace populace {
namespace {

constexpr std::size_t mostSentences = 8;

/// A whole second or two later, so that a small change to the world need not fail the test.
double deadlineAfter(Tick tick, const Take& take) {
    return std::min(std::ceil(secondsAt(tick)) + 1, std::ceil(secondsAt(take.length())));
}

std::optional<std::string> approachOf(const Take& take, const Annals& annals,
                                      const std::string& agent) {
    const auto own = annals.trackOf(agent);
    std::optional<std::pair<float, Tick>> nearest;
    for (const auto& [tick, spot] : annals.trackOf(take.avatar)) {
        if (const auto then =
                std::ranges::lower_bound(own, tick, {}, [](const auto& one) { return one.first; });
            then != own.end()) {
            const std::pair near(
                std::ceil(glm::distance(spot.position, then->second.position) + 0.3F), tick);
            nearest = std::min(nearest.value_or(near), near);
        }
    }
    return nearest ? std::optional(fmt::format("{} comes within {:g} m of {} by {:g} s", agent,
                                               nearest->first, take.avatar,
                                               deadlineAfter(nearest->second, take)))
                   : std::nullopt;
}

std::vector<std::string> sentencesOf(const Take& take, const Annals& annals, const Visit& visit,
                                     const std::string& agent) {
    std::vector<Incident> firsts;
    std::set<std::tuple<std::string, Incident::Kind>> told;
    for (const Incident& incident : annals.incidents) {
        const bool reacts =
            (incident.kind == Incident::Kind::Came || incident.kind == Incident::Kind::Fled) &&
            std::ranges::count(visit.visitors, incident.other, &ScriptedVisitor::id) > 0;
        if ((reacts || incident.kind == Incident::Kind::Performed) &&
            told.emplace(incident.subject, incident.kind).second) {
            firsts.push_back(incident);
        }
    }
    // Those with names of their own say more than a population's members do.
    std::ranges::stable_sort(firsts, {}, [&](const Incident& one) {
        return std::pair(one.subject != agent, one.subject.find('/') != std::string::npos);
    });
    std::vector<std::string> sentences;
    if (const auto approach = approachOf(take, annals, agent)) {
        sentences.push_back(*approach);
    }
    for (const Incident& incident :
         std::span(firsts).first(std::min(firsts.size(), mostSentences))) {
        const char* deed = incident.kind == Incident::Kind::Came   ? "is drawn to "
                           : incident.kind == Incident::Kind::Fled ? "flees from "
                                                                   : "performs";
        sentences.push_back(fmt::format("{} {}{} by {:g} s", incident.subject, deed, incident.other,
                                        deadlineAfter(incident.tick, take)));
    }
    return sentences;
}

} // namespace

Result<ScenarioText> draftScenario(const Take& take, const Annals& annals, const Plugins& plugins,
                                   const std::string& agent) {
    Scenario scenario{.project = take.project, .seed = take.beginning.seed};
    for (const Beat& beat : take.beats) {
        for (const Order& order : beat.orders) {
            const auto* entry = std::get_if<Enter>(&order.command);
            if (entry != nullptr &&
                std::ranges::count(scenario.visit.visitors, entry->id, &ScriptedVisitor::id) == 0) {
                scenario.visit.visitors.push_back(scriptOf(take, annals, entry->id));
            }
        }
    }
    std::erase_if(scenario.visit.visitors,
                  [](const ScriptedVisitor& one) { return one.keys.empty(); });
    ScenarioText text{.seed = scenario.seed,
                      .seconds = std::ceil(secondsAt(take.length())),
                      .visitors = scenario.visit.visitors};
    scenario.length = ticksIn(*text.seconds);
    const auto start = instantiate(*take.project, plugins);
    for (const std::string& sentence : sentencesOf(take, annals, scenario.visit, agent)) {
        if (const auto expectation = parseExpectation(sentence, {});
            expectation && start &&
            Umpire::of(*expectation, *take.project, *start, scenario.visit)) {
            scenario.expectations.push_back(*expectation);
        }
    }
    const auto trial = tryOut(scenario, plugins);
    if (!trial) {
        return trial.diagnostics();
    }
    for (const Verdict& verdict : trial->verdicts) {
        if (verdict.failure.empty()) {
            text.expect.push_back(verdict.expectation);
        }
    }
    return text;
}

} // namespace populace
