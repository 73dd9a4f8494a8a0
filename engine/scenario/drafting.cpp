#include "scenario/drafting.h"

#include "replay/replayed_take.h"

#include <fmt/core.h>

#include <set>

namespace populace {
namespace {

constexpr std::size_t maxSentences = 8;

/// A whole second or two later, so that a small change to the world need not fail the test.
double deadlineAfter(Tick tick, const Take& take) {
    return std::min(std::ceil(secondsAt(tick)) + 1, std::ceil(secondsAt(take.length())));
}

std::optional<std::string> approachOf(const Take& take, const EventLog& eventLog,
                                      const std::string& agent) {
    const auto own = eventLog.trackOf(agent);
    std::optional<std::pair<float, Tick>> nearest;
    for (const auto& [tick, spot] : eventLog.trackOf(take.avatar)) {
        if (const auto then =
                std::ranges::lower_bound(own, tick, {}, [](const auto& one) { return one.first; });
            then != own.end()) {
            const std::pair near(
                std::ceil(glm::distance(spot.position, then->second.position) + 0.3F), tick);
            nearest = std::min(nearest.value_or(near), near);
        }
    }
    return nearest
               ? std::optional(fmt::format(
                     "{} comes within {:g} m of {} by {:g} s", idInSentence(agent), nearest->first,
                     idInSentence(take.avatar), deadlineAfter(nearest->second, take)))
               : std::nullopt;
}

std::vector<std::string> sentencesOf(const Take& take, const EventLog& eventLog, const Visit& visit,
                                     const std::string& agent) {
    std::vector<LogEvent> firsts;
    std::set<std::tuple<std::string, LogEvent::Kind>> told;
    for (const LogEvent& logEvent : eventLog.logEvents) {
        const bool reacts =
            (logEvent.kind == LogEvent::Kind::Approached ||
             logEvent.kind == LogEvent::Kind::Fled) &&
            std::ranges::count(visit.visitors, logEvent.other, &ScriptedVisitor::id) > 0;
        if ((reacts || logEvent.kind == LogEvent::Kind::Performed) &&
            told.emplace(logEvent.subject, logEvent.kind).second) {
            firsts.push_back(logEvent);
        }
    }
    // Named agents make better tests than a population's members.
    std::ranges::stable_sort(firsts, {}, [&](const LogEvent& one) {
        return std::pair(one.subject != agent, one.subject.find('/') != std::string::npos);
    });
    std::vector<std::string> sentences;
    if (const auto approach = approachOf(take, eventLog, agent)) {
        sentences.push_back(*approach);
    }
    for (const LogEvent& logEvent :
         std::span(firsts).first(std::min(firsts.size(), maxSentences))) {
        const char* verb = logEvent.kind == LogEvent::Kind::Approached ? "is drawn to "
                           : logEvent.kind == LogEvent::Kind::Fled     ? "flees from "
                                                                       : "performs";
        sentences.push_back(fmt::format("{} {}{} by {:g} s", idInSentence(logEvent.subject), verb,
                                        logEvent.other.empty() ? "" : idInSentence(logEvent.other),
                                        deadlineAfter(logEvent.tick, take)));
    }
    return sentences;
}

} // namespace

Result<ScenarioText> draftScenario(const Take& take, const EventLog& eventLog,
                                   const Plugins& plugins, const std::string& agent) {
    Scenario scenario{.project = take.project, .seed = take.startOptions.seed};
    for (const TickRecord& tickRecord : take.tickRecords) {
        for (const RecordedCommand& recorded : tickRecord.commands) {
            const auto* entry = std::get_if<Enter>(&recorded.command);
            if (entry != nullptr &&
                std::ranges::count(scenario.visit.visitors, entry->id, &ScriptedVisitor::id) == 0) {
                scenario.visit.visitors.push_back(scriptOf(take, eventLog, entry->id));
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
    for (const std::string& sentence : sentencesOf(take, eventLog, scenario.visit, agent)) {
        if (const auto expectation = parseExpectation(sentence, {});
            expectation && start &&
            ScenarioEvaluator::create(*expectation, *take.project, *start, scenario.visit)) {
            scenario.expectations.push_back(*expectation);
        }
    }
    const auto result = runScenario(scenario, plugins);
    if (!result) {
        return result.diagnostics();
    }
    for (const Verdict& verdict : result->verdicts) {
        if (verdict.failure.empty()) {
            text.expect.push_back(verdict.expectation);
        }
    }
    return text;
}

} // namespace populace
