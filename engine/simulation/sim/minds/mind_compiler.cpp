#include "sim/minds/mind_compiler.h"

#include "core/language.h"
#include "schema/lookup.h"
#include "sdk/plugins.h"
#include "sim/minds/name_resolution.h"
#include "world/mind.h"
#include "world/original_ids.h"

#include <ranges>
#include <utility>

namespace populace {
namespace {

constexpr std::size_t maxMindNesting = 16;
constexpr std::size_t maxModules = 256;
constexpr std::size_t maxSignals = 32;

class MindCompiler final : public Tutor {
public:
    MindCompiler(CompiledMind& compiled, const State& state, const Project& project,
                 Diagnostics& faults)
        : compiled_(compiled), state_(state), project_(project), faults_(faults),
          symbols_(mindSymbols(compiled, state, project)) {}

    void compile(const std::string& mind) {
        reserve<float>("variables", compiled_.variables.size());
        addModule(mind);
        for (const std::string& signal : compiled_.heardSignals) {
            compiled_.layoutHash = compiled_.layoutHash[signal];
        }
        compiled_.signalsOffset = reserve<Tick>("signals", compiled_.heardSignals.size()).offset;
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
        compiled_.formulas.push_back({text, parsed ? *parsed : expr::Expression()});
        return static_cast<Formula>(compiled_.formulas.size() - 1);
    }

    std::optional<float> constant(Formula formula) const override {
        return compiled_[formula].expression.constant();
    }

    Task task(const MindAction& action, const std::string& where) override {
        CompiledTask task{action};
        compiled_.layoutHash = compiled_.layoutHash[static_cast<std::uint64_t>(action.verb)];
        if (verbInfo(action.verb).takesTime() && !action.until.empty()) {
            task.formula = formula(action.until, expr::boolean, where);
        }
        if (const std::string fault = prepare(task, where); !fault.empty()) {
            complain(Severity::Error, where, fault);
            task.invalid = true;
        }
        compiled_.tasks.push_back(std::move(task));
        return static_cast<Task>(compiled_.tasks.size() - 1);
    }

    void complain(Severity severity, const std::string& where, const std::string& fault) override {
        if (path_.size() == 1) {
            faults_.push_back(mindDiagnostic(path_.front(), severity, where, fault));
        }
    }

private:
    std::uint32_t reserveBytes(std::string_view meaning, std::size_t bytes) override {
        const std::uint32_t offset = compiled_.bytes;
        compiled_.bytes += static_cast<std::uint32_t>((bytes + 7) / 8 * 8);
        compiled_.layoutHash = compiled_.layoutHash[meaning][bytes];
        return offset;
    }

    std::uint32_t addModule(const std::string& id) {
        const std::size_t index = compiled_.modules.size();
        compiled_.modules.push_back({id, nullptr, compiled_.bytes});
        path_.push_back(id);
        const Record& mind = *project_.world.find(Kind::Mind, id);
        const Value* value = mind.find(keyOf<&Mind::runs>());
        Record runs = value != nullptr ? std::get<Record>(*value) : Record();
        if (const MindKind* kind = state_.plugins->findMind(runs.text(kindKey))) {
            runs.erase(kindKey);
            auto thinker = kind->make(runs, *this, state_.random[originalIdOf(mind)]);
            compiled_.modules[index].thinker = std::move(thinker);
        } else if (value == nullptr) {
            complain(Severity::Warning, "", say("it has no type; choose one"));
        }
        path_.pop_back();
        compiled_.modules[index].end = compiled_.bytes;
        return static_cast<std::uint32_t>(index);
    }

    // Each of these returns an error message, or nothing.

    std::string prepare(CompiledTask& task, const std::string& where) {
        const MindAction& action = task.action;
        switch (action.verb) {
        case Verb::Run:
            return compileNestedMind(task);
        case Verb::Set:
            return compileAssignment(task, where);
        case Verb::Signal:
            if (action.signal.empty() || compiled_.signalTasks.size() == maxSignals) {
                return action.signal.empty()
                           ? say("it needs a word to signal")
                           : say("a mind has at most {} steps that signal", maxSignals);
            }
            task.index = static_cast<std::uint32_t>(compiled_.signalTasks.size());
            compiled_.signalTasks.push_back(static_cast<std::uint32_t>(compiled_.tasks.size()));
            return {};
        case Verb::Play: {
            const auto clip = state_.clips.seconds.find(action.clip);
            task.clipSeconds =
                clip != state_.clips.seconds.end() ? clip->second : stockDanceSeconds;
            return {};
        }
        case Verb::Join: {
            const std::int32_t activity = state_.street.findActivity(action.activity);
            task.index = static_cast<std::uint32_t>(activity);
            return activity == noActivity || activity >= UINT16_MAX
                       ? say("it needs an activity to join")
                       : "";
        }
        case Verb::Say:
            return action.text.empty() ? say("it needs words to say") : "";
        default:
            return verbInfo(action.verb).target == VerbInfo::Target::None
                       ? ""
                       : resolveTaskTarget(task, where);
        }
    }

    std::string resolveTaskTarget(CompiledTask& task, const std::string& where) {
        const MindAction& action = task.action;
        using Target = VerbInfo::Target;
        const Target target = verbInfo(action.verb).target;
        const std::optional<PropUse> use = propUseOf(target);
        if (!action.target.empty() && target != Target::OptionalPoint) {
            const Result<MindTarget> found = resolveTarget(action.target, state_, project_);
            task.target = *found;
            if (!found.diagnostics().empty() && !use) {
                complain(Severity::Warning, where, found.diagnostics().front().message);
            }
        } else if (action.point) {
            task.target = {.category = MindTarget::Category::Point,
                           .shape = {.position = *action.point}};
        } else if (target != Target::OptionalPoint && target != Target::OptionalPlace) {
            return use || target == Target::Someone ? say("it needs a target")
                                                    : say("it needs a target or a point");
        }
        return use && task.target.shape.use != use
                   ? say("there is no prop {} whose use is '{}'", inQuotes(action.target),
                         choiceKey<&Prop::use>(*use))
                   : "";
    }

    std::string compileAssignment(CompiledTask& task, const std::string& where) {
        const std::vector<std::string>& known = compiled_.variables;
        const auto found = std::ranges::find(known, task.action.variable);
        if (found == known.end()) {
            const auto meant = closestMatch(task.action.variable, known);
            return say("there is no variable {}", inQuotes(task.action.variable)) +
                   (meant ? didYouMean(meant) : say("; add it to the mind's variables"));
        }
        task.index = static_cast<std::uint32_t>(found - known.begin());
        task.formula = formula(task.action.value, expr::anyNumber, where);
        return {};
    }

    std::string compileNestedMind(CompiledTask& task) {
        const std::string& id = task.action.mind;
        if (project_.world.find(Kind::Mind, id) == nullptr) {
            return say("it needs a mind to run");
        }
        const bool cycle = std::ranges::count(path_, id) > 0;
        if (!cycle && path_.size() < maxMindNesting && compiled_.modules.size() < maxModules) {
            task.index = addModule(id);
            return {};
        }
        std::string fault =
            say("minds nest at most {} deep, and {} in all", maxMindNesting, maxModules);
        if (cycle) {
            fault = inQuotes(id);
            for (const std::string& outer : path_ | std::views::reverse) {
                fault = say("{} runs {}", inQuotes(outer), fault);
            }
            fault = say("{}, and no mind may run itself", fault);
        }
        if (path_.size() > 1 && !std::exchange(nestingReported_, true)) {
            faults_.push_back(mindDiagnostic(path_.front(), Severity::Error, "", fault));
        }
        return fault;
    }

    CompiledMind& compiled_;
    const State& state_;
    const Project& project_;
    Diagnostics& faults_;
    std::vector<expr::Symbol> symbols_;
    std::vector<std::string> path_; ///< The minds being compiled, the outermost first.
    bool nestingReported_ = false;
};

} // namespace

Diagnostic mindDiagnostic(const std::string& mind, Severity severity, const std::string& where,
                          const std::string& fault) {
    return {.severity = severity,
            .message = where.empty() ? say("in the mind {}: {}", inQuotes(mind), fault)
                                     : say("in the mind {}, {}: {}", inQuotes(mind), where, fault),
            .entity = mind};
}

CompiledMind compileMind(const std::string& mind, std::vector<std::string> variables,
                         const State& state, const Project& project, Diagnostics& faults) {
    CompiledMind compiled{.variables = std::move(variables)};
    MindCompiler(compiled, state, project, faults).compile(mind);
    return compiled;
}

} // namespace populace
