#pragma once

#include "core/result.h"
#include "expr/quantity.h"
#include "vocabulary/mind_action.h"
#include "vocabulary/thought.h"

#include <functional>

// The plugin interface for kinds of mind. A mind only decides what to do next; the engine senses,
// acts and owns the memory. `Headway` is the status of a task or a mind.

namespace populace {

enum class Headway : std::uint8_t { Running, Done, Failed };

// Handles that a `Tutor` returns at compile time, for use with a `Self` at run time.
enum class Formula : std::uint32_t {};
enum class Task : std::uint32_t {};
template <class T>
struct Slot {
    std::uint32_t offset = 0;
};

/// The progress of a running task. It starts as zeros, and only the engine reads it.
struct Effort {
    std::int32_t ticks = 0;
    std::int32_t phase = 0;
    std::int32_t inPhase = 0;
    Vec3 goal{0};
    Vec2 mark{0};
};

/// The movement that a mind requests in one tick. It starts as standing still.
struct Wish {
    Vec3 velocity{0};
    Vec2 goal{0};   ///< The destination, if it `seeks`.
    Vec2 face{0};   ///< The direction to face while it is slow, or zero.
    Vec2 attend{0}; ///< The direction to look, or zero.
    bool seeks = false;
    float goalHeight = 0; ///< It picks the floor of the goal.
};

/// A mind's interface to one agent, for one tick. It may be used on any thread.
class Self {
public:
    virtual ~Self() = default;

    /// Evaluates a formula. The result is always finite.
    virtual float value(Formula formula) const = 0;
    bool holds(Formula formula) const { return value(formula) != 0; }
    /// Does one tick of a task, and writes the `wish` for it.
    virtual Headway perform(Task task, Effort& effort) = 0;
    /// A velocity from fractions of the top speed, ahead and to the left.
    virtual Vec3 steering(float ahead, float left) const = 0;

    /// For Why: a formula's text with the value of everything that it reads.
    virtual std::string account(Formula formula) const = 0;
    /// For Why: describes the task. If it runs another mind, that mind reports too.
    virtual std::string account(Task task) = 0;

    template <class T>
    T& operator[](Slot<T> slot) const {
        return *reinterpret_cast<T*>(memory + slot.offset);
    }
    template <class T>
    std::span<T> all(Slot<T> first, std::size_t count) const {
        return {&(*this)[first], count};
    }

    /// What `elapsed`, `done` and `failed` are in a formula.
    struct Situation {
        float elapsed = 0;
        bool done = false;
        bool failed = false;
    };

    Situation situation;
    Wish wish;
    bool muted = false; ///< Tasks that do more than steer are skipped.
    std::int32_t tick = 0;
    float tickSeconds = 0;
    std::byte* memory = nullptr;
};

/// One authored mind, compiled and ready to run. All its agents share it, so it may change only
/// their memory.
class Thinker {
public:
    virtual ~Thinker() = default;

    /// It must return in bounded time, whatever the author wrote.
    virtual Headway think(Self& self) const = 0;
    virtual void report(Self& self, Thought& thought) const = 0;
    /// The inputs to record while its agent is possessed, if it learns from demonstration.
    virtual std::span<const Formula> senses() const { return {}; }
};

/// The compiler interface that a `Thinker` is built with. Each `where` names a part of the mind,
/// for the Problems panel. An invalid formula evaluates to 0, and an invalid task fails.
class Tutor {
public:
    virtual ~Tutor() = default;

    virtual Formula formula(const std::string& text, const expr::Quantity& wanted,
                            const std::string& where) = 0;
    /// The formula's value, if it is constant.
    virtual std::optional<float> constant(Formula formula) const = 0;
    virtual Task task(const MindAction& action, const std::string& where) = 0;
    virtual void complain(Severity severity, const std::string& where,
                          const std::string& fault) = 0;

    /// Reserves memory for each agent: plain numbers with no padding, which start as zeros. It
    /// survives an edit in play only if every `meaning` is unchanged.
    template <class T>
    Slot<T> reserve(std::string_view meaning, std::size_t count = 1) {
        static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= 8);
        return {reserveBytes(meaning, sizeof(T) * count)};
    }

private:
    virtual std::uint32_t reserveBytes(std::string_view meaning, std::size_t bytes) = 0;
};

/// Mean squared errors after one pass over the examples.
struct Epoch {
    double loss = 0;
    double heldOutLoss = 0;
};

/// The engine's descriptor of a kind of mind. Records are passed without their `kind`.
struct MindKind {
    Name name;
    std::string help;
    const Schema* schema = nullptr;
    std::unique_ptr<const Thinker> (*make)(const Record&, Tutor&, Random) = nullptr;
    /// Null unless the mind learns. Returns the keys to set, and stops early once `watch` returns
    /// false.
    Result<Record> (*train)(const Record&,
                            const std::function<bool(const Epoch&)>& watch) = nullptr;
};

/// `T` is a thinker that is made from its described `T::Design` and a tutor.
template <class T>
MindKind describeMind(Name name, std::string help) {
    return {
        std::move(name), std::move(help), &T::Design::schema(),
        [](const Record& record, Tutor& tutor, Random random) -> std::unique_ptr<const Thinker> {
            return std::make_unique<const T>(resolve<typename T::Design>(record, random), tutor);
        }};
}

} // namespace populace
