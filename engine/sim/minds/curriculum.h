#pragma once

#include "expr/expression.h"
#include "sdk/mind.h"
#include "sim/minds/minds.h"
#include "vocabulary/senses.h"

// A mind with all that it runs, and with every name in it looked up.

namespace populace {

/// Whom or what a step or a condition is about.
struct Referent {
    enum class Sort : std::uint8_t {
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

    Sort sort = Sort::None;
    std::string id;
    std::uint32_t index = 0;         ///< Of an agent or a thing.
    Fixture shape;                   ///< Of a prop or a thing. A point has only its position.
    std::vector<bool> kinds;         ///< By species: whether it is, or extends, the one named.
    std::vector<Inhabitant> members; ///< Of a species, unless they are `many`.
    bool many = false;

    bool isInhabitant() const { return sort > Sort::None && sort <= Sort::Focus; }
    std::int32_t thing() const {
        return sort == Sort::Thing ? static_cast<std::int32_t>(index) : noThing;
    }
};

/// What stands in the brackets after a name.
struct Topic {
    std::string words;
    Referent first;
    Referent second;
    std::uint32_t number = 0; ///< A mode, or a signal.
};

struct Reckoning {
    std::string text;
    expr::Expression expression;
};

struct Assignment {
    Deed deed;
    Referent target;
    std::optional<Formula> formula; ///< Its `until`, or the value that it sets.
    std::uint32_t index = 0;        ///< Of the variable, the signal that it sends, or the course.
    float clipSeconds = 0;
    bool faulty = false;
};

struct Curriculum {
    /// One mind, where it is run.
    struct Course {
        std::string mind;
        std::unique_ptr<const Thinker> thinker; ///< Null if it cannot be run.
        std::uint32_t begin = 0;                ///< Of its memory, in bytes.
        std::uint32_t end = 0;
    };

    std::vector<Course> courses; ///< The outermost first.
    std::vector<Reckoning> formulas;
    std::vector<Assignment> tasks;
    std::vector<Topic> topics;
    std::vector<std::string> variables; ///< Their values begin an agent's memory.
    std::vector<std::string> heard;     ///< The tick until which each signal holds ends it.
    std::vector<std::uint32_t> sent;    ///< The tasks that signal.
    std::uint32_t heardAt = 0;
    std::uint32_t bytes = 0;
    Random meaning; ///< Equal if one's memory makes sense to the other.

    const std::string& id() const { return courses.front().mind; }
    bool runs(const std::string& mind) const {
        return std::ranges::count(courses, mind, &Course::mind) > 0;
    }
    const Assignment& operator[](Task task) const { return tasks[static_cast<std::size_t>(task)]; }
    const Reckoning& operator[](Formula one) const {
        return formulas[static_cast<std::size_t>(one)];
    }
};

inline const Curriculum& curriculumOf(const Minds& minds, const Thinking& one) {
    return *minds.curricula[one.curriculum];
}

inline std::size_t firstByteOf(const Thinking& one) {
    return std::size_t{8} * one.memory;
}

} // namespace populace
