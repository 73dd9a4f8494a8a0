#pragma once

#include "core/result.h"
#include "expr/quantity.h"
#include "vocabulary/deed.h"
#include "vocabulary/thought.h"

#include <functional>

// A kind of mind decides what to do next. Sensing and doing are the engine's, and so is the memory.

namespace populace {

enum class Headway : std::uint8_t { Running, Done, Failed };

// What a `Tutor` gives out, to be used with a `Self`.
enum class Formula : std::uint32_t {};
enum class Task : std::uint32_t {};
template <class T>
struct Slot {
    std::uint32_t offset = 0;
};

/// How far a task has got. It starts as zeros, and only the engine reads it.
struct Effort {
    std::int32_t ticks = 0;
    std::int32_t phase = 0;
    std::int32_t inPhase = 0;
    Vec3 goal{0};
    Vec2 mark{0};
};

/// What a mind asks of its body in one tick. It starts as standing still.
struct Wish {
    Vec3 velocity{0};
    Vec2 goal{0};   ///< Where the velocity points, if it `seeks`.
    Vec2 face{0};   ///< The way to face while it is slow, or zero.
    Vec2 attend{0}; ///< The way to look, or zero.
    bool seeks = false;
};

/// One agent, for the length of one tick. It may be on any thread.
class Self {
public:
    virtual ~Self() = default;

    /// Always a finite number.
    virtual float value(Formula formula) const = 0;
    bool holds(Formula formula) const { return value(formula) != 0; }
    /// Does one tick of a task, and writes the `wish` for it.
    virtual Headway perform(Task task, Effort& effort) = 0;
    /// A velocity from shares of its top speed, ahead and to the left.
    virtual Vec3 steering(float ahead, float left) const = 0;

    /// For Why: a formula with the value of everything that it reads.
    virtual std::string account(Formula formula) const = 0;
    /// For Why: the task in words. A mind that it runs reports too.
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
    bool muted = false; ///< Tasks that do more than steer are passed over.
    std::int32_t tick = 0;
    float tickSeconds = 0;
    std::byte* memory = nullptr;
};

/// One authored mind, ready to run. All who have it share it, so it changes only their memories.
class Thinker {
public:
    virtual ~Thinker() = default;

    /// It must return in bounded time, whatever the author wrote.
    virtual Headway think(Self& self) const = 0;
    virtual void report(Self& self, Thought& thought) const = 0;
    /// What to record while its agent is possessed, if it learns from that.
    virtual std::span<const Formula> senses() const { return {}; }
};

/// Helps to make a `Thinker`. Each `where` names a part of the mind, for the Problems panel. A
/// formula that is at fault is 0, and a task that is at fault fails.
class Tutor {
public:
    virtual ~Tutor() = default;

    virtual Formula formula(const std::string& text, const expr::Quantity& wanted,
                            const std::string& where) = 0;
    /// Its value, if that never changes.
    virtual std::optional<float> constant(Formula formula) const = 0;
    virtual Task task(const MindAction& action, const std::string& where) = 0;
    virtual void complain(Severity severity, const std::string& where,
                          const std::string& fault) = 0;

    /// Memory for each agent: plain numbers with no padding, which start as zeros. It outlasts an
    /// edit in play only if every `meaning` is unchanged.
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

/// What the engine keeps of a kind of mind. Records come without their `kind`.
struct MindKind {
    Name name;
    std::string help;
    const Schema* schema = nullptr;
    std::unique_ptr<const Thinker> (*make)(const Record&, Tutor&, Random) = nullptr;
    /// Null unless it learns. Gives the keys to set, and stops early once `watch` says false.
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
