#pragma once

#include "expr/expression.h"
#include "sdk/mind.h"
#include "sim/minds/minds.h"
#include "vocabulary/senses.h"

// A compiled mind, with all the minds that it runs and every name resolved.

namespace populace {

/// The resolved target of a step or a condition.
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
    std::uint32_t index = 0;          ///< The index of an agent or an interactive prop.
    InteractiveProp shape;            ///< For a prop. A point has only its position.
    std::vector<bool> matchesSpecies; ///< By species: whether it is, or extends, the one named.
    std::vector<Inhabitant> members;  ///< A species' members, unless they are `many`.
    bool many = false;

    bool isInhabitant() const { return category > Category::None && category <= Category::Focus; }
    std::int32_t thing() const {
        return category == Category::Thing ? static_cast<std::int32_t>(index) : noProp;
    }
};

/// The resolved arguments in the brackets after a sense's name.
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
    std::uint32_t index = 0;        ///< The index of its variable, signal, module or activity.
    float clipSeconds = 0;
    bool invalid = false;
};

struct CompiledMind {
    /// One use of a mind: the outermost, or one that a step runs.
    struct Module {
        std::string mind;
        std::unique_ptr<const Thinker> thinker; ///< Null if it cannot be run.
        std::uint32_t begin = 0;                ///< The range of its memory, in bytes.
        std::uint32_t end = 0;
    };

    std::vector<Module> modules; ///< The outermost first.
    std::vector<CompiledFormula> formulas;
    std::vector<CompiledTask> tasks;
    std::vector<SenseArguments> senseArguments;
    std::vector<std::string> variables;     ///< Their values begin an agent's memory.
    std::vector<RandomRange> startValues;   ///< One for each variable.
    std::vector<std::string> heardSignals;  ///< Their expiry ticks end an agent's memory.
    std::vector<std::uint32_t> signalTasks; ///< The tasks that send a signal.
    std::uint32_t signalsOffset = 0;
    std::uint32_t bytes = 0;
    /// Hash of the memory layout. Minds with equal hashes keep their memory across an edit.
    Random layoutHash;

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
