#include "sim/minds/tuition.h"

#include "core/language.h"
#include "sdk/plugins.h"
#include "sim/minds/names.h"
#include "world/mind.h"

#include <ranges>
#include <utility>

namespace populace {
namespace {

constexpr std::size_t deepestNesting = 16;
constexpr std::size_t mostCourses = 256;
constexpr std::size_t mostSignals = 32;

class Tuition final : public Tutor {
public:
    Tuition(Curriculum& made, const State& state, const Project& project, Diagnostics& faults)
        : made_(made), state_(state), project_(project), faults_(faults),
          symbols_(symbolsFor(made, state, project)) {}

    void teach(const std::string& mind) {
        reserve<float>("variables", made_.variables.size());
        addCourse(mind);
        for (const std::string& signal : made_.heard) {
            made_.meaning = made_.meaning[signal];
        }
        made_.heardAt = reserve<Tick>("signals", made_.heard.size()).offset;
    }

    Formula formula(const std::string& text, const expr::Quantity& wanted,
                    const std::string& where) override {
        const auto parsed = expr::parse(text, symbols_, wanted);
        for (const Diagnostic& fault : parsed.diagnostics()) {
            const auto [line, column] = fault.mark;
            complain(fault.severity,
                     line > 1
                         ? say("{}, line {}, column {} of {}", where, line, column, inQuotes(text))
                         : say("{}, column {} of {}", where, column, inQuotes(text)),
                     fault.message);
        }
        made_.formulas.push_back({text, parsed ? *parsed : expr::Expression()});
        return static_cast<Formula>(made_.formulas.size() - 1);
    }

    std::optional<float> constant(Formula formula) const override {
        return made_[formula].expression.constant();
    }

    Task task(const Deed& deed, const std::string& where) override {
        Assignment task{deed};
        made_.meaning = made_.meaning[static_cast<std::uint64_t>(deed.verb)];
        if (deed.verb < Verb::Express && !deed.until.empty()) {
            task.formula = formula(deed.until, expr::truth, where);
        }
        if (const std::string fault = prepare(task, where); !fault.empty()) {
            complain(Severity::Error, where, fault);
            task.faulty = true;
        }
        made_.tasks.push_back(std::move(task));
        return static_cast<Task>(made_.tasks.size() - 1);
    }

    void complain(Severity severity, const std::string& where, const std::string& fault) override {
        if (path_.size() == 1) {
            faults_.push_back(faultInMind(path_.front(), severity, where, fault));
        }
    }

private:
    std::uint32_t reserveBytes(std::string_view meaning, std::size_t bytes) override {
        const std::uint32_t offset = made_.bytes;
        made_.bytes += static_cast<std::uint32_t>((bytes + 7) / 8 * 8);
        made_.meaning = made_.meaning[meaning][bytes];
        return offset;
    }

    std::uint32_t addCourse(const std::string& id) {
        const std::size_t index = made_.courses.size();
        made_.courses.push_back({id, nullptr, made_.bytes});
        path_.push_back(id);
        const Value* value = project_.world.find(Kind::Mind, id)->find(keyOf<&Mind::runs>());
        Record runs = value != nullptr ? std::get<Record>(*value) : Record();
        if (const MindKind* kind = state_.plugins->findMind(runs.text(kindKey))) {
            runs.erase(kindKey);
            auto thinker = kind->make(runs, *this, state_.random[id]);
            made_.courses[index].thinker = std::move(thinker);
        } else if (value == nullptr) {
            complain(Severity::Warning, "", say("it runs nothing; choose its kind"));
        }
        path_.pop_back();
        made_.courses[index].end = made_.bytes;
        return static_cast<std::uint32_t>(index);
    }

    // Each of these gives the fault, or nothing.

    std::string prepare(Assignment& task, const std::string& where) {
        const Deed& deed = task.deed;
        switch (deed.verb) {
        case Verb::Run:
            return nest(task);
        case Verb::Set:
            return assign(task, where);
        case Verb::Signal:
            if (deed.signal.empty() || made_.sent.size() == mostSignals) {
                return deed.signal.empty()
                           ? say("it needs a word to signal")
                           : say("a mind has at most {} steps that signal", mostSignals);
            }
            task.index = static_cast<std::uint32_t>(made_.sent.size());
            made_.sent.push_back(static_cast<std::uint32_t>(made_.tasks.size()));
            return {};
        case Verb::Play: {
            const auto clip = state_.clipSeconds.find(deed.clip);
            task.clipSeconds = clip != state_.clipSeconds.end() ? clip->second : stockDanceSeconds;
            return {};
        }
        case Verb::Say:
            return deed.text.empty() ? say("it needs words to say") : "";
        case Verb::Wait:
        case Verb::Routine:
        case Verb::MakeGesture:
        case Verb::GetUp:
        case Verb::Express:
            return {};
        default:
            return aim(task, where);
        }
    }

    std::string aim(Assignment& task, const std::string& where) {
        const Deed& deed = task.deed;
        const bool handles = deed.verb >= Verb::Sit && deed.verb <= Verb::PickUp;
        if (!deed.target.empty() && deed.verb != Verb::Wander) {
            const Result<Referent> found = referentNamed(deed.target, state_, project_);
            task.target = *found;
            if (!found.diagnostics().empty() && !handles) {
                complain(Severity::Warning, where, found.diagnostics().front().message);
            }
        } else if (deed.point) {
            task.target = {.sort = Referent::Sort::Point, .shape = {.position = *deed.point}};
        } else if (deed.verb != Verb::Wander && deed.verb != Verb::PutDown) {
            return handles || deed.verb == Verb::Follow ? say("it needs a target")
                                                        : say("it needs a target or a point");
        }
        const auto [use, word] = deed.verb == Verb::Sit      ? std::pair(PropUse::Seat, "seat")
                                 : deed.verb == Verb::PickUp ? std::pair(PropUse::Item, "item")
                                                             : std::pair(PropUse::Door, "door");
        return handles && task.target.shape.use != use
                   ? say("there is no prop {} whose use is '{}'", inQuotes(deed.target), word)
                   : "";
    }

    std::string assign(Assignment& task, const std::string& where) {
        const std::vector<std::string>& known = made_.variables;
        const auto found = std::ranges::find(known, task.deed.variable);
        if (found == known.end()) {
            const auto meant = likelyMeant(task.deed.variable, known);
            return say("there is no variable {}", inQuotes(task.deed.variable)) +
                   (meant ? didYouMean(meant) : say("; add it to the mind's variables"));
        }
        task.index = static_cast<std::uint32_t>(found - known.begin());
        task.formula = formula(task.deed.value, expr::anyNumber, where);
        return {};
    }

    std::string nest(Assignment& task) {
        const std::string& id = task.deed.mind;
        if (project_.world.find(Kind::Mind, id) == nullptr) {
            return say("it needs a mind to run");
        }
        const bool ring = std::ranges::count(path_, id) > 0;
        if (!ring && path_.size() < deepestNesting && made_.courses.size() < mostCourses) {
            task.index = addCourse(id);
            return {};
        }
        std::string fault =
            say("minds nest at most {} deep, and {} in all", deepestNesting, mostCourses);
        if (ring) {
            fault = inQuotes(id);
            for (const std::string& outer : path_ | std::views::reverse) {
                fault = say("{} runs {}", inQuotes(outer), fault);
            }
            fault = say("{}, and no mind may run itself", fault);
        }
        if (path_.size() > 1 && !std::exchange(toldOfNesting_, true)) {
            faults_.push_back(faultInMind(path_.front(), Severity::Error, "", fault));
        }
        return fault;
    }

    Curriculum& made_;
    const State& state_;
    const Project& project_;
    Diagnostics& faults_;
    std::vector<expr::Symbol> symbols_;
    std::vector<std::string> path_; ///< The minds that are being readied, the outermost first.
    bool toldOfNesting_ = false;
};

} // namespace

Diagnostic faultInMind(const std::string& mind, Severity severity, const std::string& where,
                       const std::string& fault) {
    return {.severity = severity,
            .message = where.empty() ? say("in the mind {}: {}", inQuotes(mind), fault)
                                     : say("in the mind {}, {}: {}", inQuotes(mind), where, fault),
            .entity = mind};
}

Curriculum curriculumFor(const std::string& mind, std::vector<std::string> variables,
                         const State& state, const Project& project, Diagnostics& faults) {
    Curriculum made{.variables = std::move(variables)};
    Tuition(made, state, project, faults).teach(mind);
    return made;
}

} // namespace populace
