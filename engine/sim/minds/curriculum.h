#pragma once

#include "expr/expression.h"
#include "sdk/mind.h"
#include "sim/minds/minds.h"
#include "vocabulary/senses.h"

// A mind with all that it runs, and with every name in it looked up.

namespace populace {

/// Whom or what a step or a condition is about.
struct MindTarget {
    enum class Category : std::uint8_t {
        None,
        Self,
        Agent,
        Visitor,
        Species,
        Avatars,
        Anyone,
        Focus, // Inhabitants.
        Caller,
        Home,
        Point,
        Prop,
        Thing
    };

    Category category = Category::None;
    std::string id;
    std::uint32_t index = 0;          ///< Of an agent or a thing.
    InteractiveProp shape;            ///< Of a prop or a thing. A point has only its position.
    std::vector<bool> matchesSpecies; ///< By species: whether it is, or extends, the one named.
    std::vector<Inhabitant> members;  ///< Of a species, unless they are `many`.
    bool many = false;

    bool isInhabitant() const { return category > Category::None && category <= Category::Focus; }
    std::int32_t thing() const {
        return category == Category::Thing ? static_cast<std::int32_t>(index) : noProp;
    }
};

/// What stands in the brackets after a name.
struct SenseArguments {
    std::string words;
    MindTarget first;
    MindTarget second;
    std::uint32_t number = 0; ///< A mode, or a signal.
};

struct CompiledFormula {
    std::string text;
    expr::Expression expression;
};

struct CompiledTask {
    MindAction action;
    MindTarget target;
    std::optional<Formula> formula; ///< Its `until`, or the value that it sets.
    std::uint32_t index = 0;        ///< Of the variable, the signal that it sends, or the course.
    float clipSeconds = 0;
    bool invalid = false;
};

struct CompiledMind {
    /// One mind, where it is run.
    struct Module {
        std::string mind;
        std::unique_ptr<const Thinker> thinker; ///< Null if it cannot be run.
        std::uint32_t begin = 0;                ///< Of its memory, in bytes.
        std::uint32_t end = 0;
    };

    std::vector<Module> modules; ///< The outermost first.
    std::vector<CompiledFormula> formulas;
    std::vector<CompiledTask> tasks;
    std::vector<SenseArguments> senseArguments;
    std::vector<std::string> variables;     ///< Their values begin an agent's memory.
    std::vector<std::string> heardSignals;  ///< The tick until which each signal holds ends it.
    std::vector<std::uint32_t> signalTasks; ///< The tasks that signal.
    std::uint32_t signalsOffset = 0;
    std::uint32_t bytes = 0;
    Random layoutHash; ///< Equal if one's memory makes sense to the other.

    const std::string& id() const { return modules.front().mind; }
    bool runs(const std::string& mind) const {
        return std::ranges::count(modules, mind, &Module::mind) > 0;
    }
    const CompiledTask& operator[](Task task) const {
        return tasks[static_cast<std::size_t>(task)];
    }
    const CompiledFormula& operator[](Formula one) const {
        return formulas[static_cast<std::size_t>(one)];
    }
};

inline const CompiledMind& compiledMindOf(const Minds& minds, const MindInstance& one) {
    return *minds.compiledMinds[one.compiledMind];
}

inline std::size_t memoryOffsetOf(const MindInstance& one) {
    return std::size_t{8} * one.memory;
}

} // namespace populace
