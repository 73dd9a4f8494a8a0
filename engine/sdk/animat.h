#pragma once

#include "core/result.h"
#include "schema/describe.h"
#include "vocabulary/animat_report.h"
#include "vocabulary/spine.h"

#include <cstring>
#include <functional>
#include <span>

// The plugin interface for the three parts of an animat: a motor system, eyes and drives. An agent
// may have any of them. Each part is immutable and runs on any thread, so all that it changes is in
// the memory that the engine hands it. Numbers are in metres, seconds and radians.

namespace populace {

/// The engine hashes and rewinds it. It is empty before the first tick.
using AnimatMemory = std::vector<std::byte>;

/// `T` must be plain numbers with no padding. Returns nothing before the first `remember`.
template <class T>
std::optional<T> recall(const AnimatMemory& memory) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (memory.size() != sizeof(T)) {
        return std::nullopt;
    }
    T value;
    std::memcpy(static_cast<void*>(&value), memory.data(), sizeof value);
    return value;
}

template <class T>
void remember(AnimatMemory& memory, const T& value) {
    memory.resize(sizeof value);
    std::memcpy(memory.data(), &value, sizeof value);
}

/// An animat's own body, at the end of the last tick.
struct AnimatBody {
    Vec3 centre{0};
    Vec3 velocity{0};
    float heading = 0;
    float length = 1;
    double now = 0;
    float step = 0; ///< The length of a tick.
    Random random;  ///< Its own stream. Key it further by purpose and occasion.
};

// The motor system.

struct MotorStep {
    Vec3 displacement{0};
    Vec3 velocity{0};
    float heading = 0;
    float pitch = 0;
    SpinePose spine;
};

/// Moves a body in place of the engine's limits on acceleration and turning. The engine adds
/// gravity and collisions, whose effects come back in the body's velocity.
class Motor {
public:
    virtual ~Motor() = default;

    /// `wish` is the velocity that the agent wants.
    virtual MotorStep advance(const AnimatBody& body, const Vec3& wish, bool inWater,
                              AnimatMemory& memory) const = 0;
    virtual void report(const AnimatMemory& memory, AnimatReport& report) const = 0;
    virtual bool hasLearned() const = 0;
};

/// One trial of motor learning.
struct LearningTrial {
    enum class Skill : std::uint8_t { Swimming, Turning };

    Skill skill = Skill::Swimming;
    /// Body lengths a second, or degrees a second of turning.
    float result = 0;
    float kept = 0;     ///< The result of the best controller so far.
    float progress = 0; ///< From 0 to 1, over all skills.
};

// Eyes.

/// The kinds of thing that an animat looks for. A lure is what its eyes' own settings name.
enum class Interest : std::uint8_t { Predator, Prey, Food, Kin, Lure };
constexpr std::size_t interestCount = 5;

/// How one kind of thing looks.
struct SearchImage {
    Interest interest = Interest::Lure;
    std::vector<Colour> colours;
    float size = 0;
};

struct Attention {
    std::array<bool, interestCount> senses{}; ///< All other kinds are filtered out.
    bool fixates = false;                     ///< Whether the eyes hold one thing, of `focus`.
    Interest focus = Interest::Lure;

    bool includes(Interest interest) const { return senses.at(static_cast<std::size_t>(interest)); }
};

/// Something that an animat takes for one of its interests. It may be mistaken.
struct Percept {
    Interest interest = Interest::Lure;
    Vec3 position{0};
    bool isBackground = false; ///< It has the colour, but is far too large.
    Colour colour;             ///< Which of the search image's it has.
};

/// What one ray meets.
struct RaySample {
    static constexpr std::uint32_t noInhabitant = UINT32_MAX;

    Colour colour; ///< As it arrives, after the water on its way.
    Colour behind; ///< For an inhabitant, the colour of the scenery that it covers.
    float distance = 0;
    std::uint32_t inhabitant = noInhabitant;
    // Each id is null for the ground and for open space.
    const std::string* id = nullptr;
    const std::string* behindId = nullptr;
    float behindDistance = 0;
};

/// Casts rays into the world, for one animat. They pass through its own body.
class RayCaster {
public:
    virtual ~RayCaster() = default;

    /// The unit `directions` form a grid of `columns`, in which neighbours point much the same way.
    virtual void cast(const Vec3& origin, std::span<const Vec3> directions, std::size_t columns,
                      std::span<RaySample> samples) const = 0;
};

struct EyesInput {
    AnimatBody body;
    Vec3 head{0}; ///< The point between the eyes.
    float eyeSpacing = 0;
    std::span<const SearchImage> images;
    Attention attention;
    const RayCaster& rays;
};

struct Sight {
    std::vector<Percept> percepts;
    std::vector<std::uint32_t> noticed; ///< The inhabitants that stand out. Some may repeat.
    std::optional<Percept> target;      ///< What the eyes hold.
    Vec3 course{0};                     ///< The unit direction in which to go after the target.
};

/// A prop or an inhabitant that Why asks about.
struct SightSubject {
    std::string id;
    Vec3 centre{0};
};

struct SightExplanation {
    bool seen = false;
    std::string text;
};

/// Sees in place of the vision cone.
class Eyes {
public:
    virtual ~Eyes() = default;

    /// What it follows when no drives direct it. With no colours, it follows nothing.
    virtual SearchImage lure() const = 0;
    virtual Sight look(const EyesInput& input, AnimatMemory& memory) const = 0;
    /// These two tell what the next `look` will see.
    virtual void report(const EyesInput& input, const AnimatMemory& memory,
                        AnimatReport& report) const = 0;
    virtual SightExplanation explain(const EyesInput& input, const AnimatMemory& memory,
                                     const SightSubject& subject) const = 0;
};

// Drives.

/// A body that is near enough to be felt, as a fish does with its lateral line.
struct NearBody {
    Vec3 centre{0};
    Vec3 velocity{0};
    float length = 0;
    bool isKin = false;
    bool isPrey = false;
    bool courts = false;
};

struct DrivesInput {
    AnimatBody body;
    const Sight& sight;
    std::span<const NearBody> near;
    /// How far the body's centre can go in a unit direction, up to a limit, without meeting a solid
    /// or leaving its water.
    std::function<float(const Vec3& direction, float limit)> clearance;
    Vec2 heights{0}; ///< The lowest and the highest that its centre should be.
    Vec3 home{0};
    float range = 0; ///< How far from home it wanders.
    float cruisingSpeed = 0;
    float topSpeed = 0;
    Colour colour;  ///< Its own.
    float meal = 0; ///< What it swallowed in the last tick, as a share of a full stomach.
};

struct Decision {
    Intention intention = Intention::Wander;
    Vec3 velocity{0};
    Attention attention; ///< For the next tick.
    bool bites = false;  ///< It swallows food or prey that is at its mouth.
};

/// Whom an animat eats and fears, by the ids of species.
struct Diet {
    std::vector<std::string> prey;
    std::vector<std::string> predators;
    bool takesFood = false;
};

/// Chooses what to do, in place of the routine. A mind, a role or a feeling may still overrule it.
class Drives {
public:
    virtual ~Drives() = default;

    virtual Diet diet() const = 0;
    virtual Decision decide(const DrivesInput& input, AnimatMemory& memory) const = 0;
    virtual void report(const AnimatMemory& memory, AnimatReport& report) const = 0;
};

/// The engine's descriptor of one kind of part. Records are passed without their `kind`.
struct AnimatPlugin {
    template <class Part>
    using Maker = std::shared_ptr<const Part> (*)(const Record&, Random);

    Name name;
    std::string help;
    const Schema* schema = nullptr;
    std::variant<Maker<Motor>, Maker<Eyes>, Maker<Drives>> make;
    /// Null unless it is a motor that learns. Returns the keys to set, or an error if `watch`
    /// returned false.
    Result<Record> (*learn)(const Record&,
                            const std::function<bool(const LearningTrial&)>& watch) = nullptr;

    std::string family() const { return std::array{"motors", "eyes", "drives"}.at(make.index()); }
};

/// `T` is a `Part` that is made from its described `T::Settings`.
template <class Part, class T>
AnimatPlugin describeAnimatPart(Name name, std::string help) {
    const AnimatPlugin::Maker<Part> make = [](const Record& record,
                                              Random random) -> std::shared_ptr<const Part> {
        return std::make_shared<const T>(resolve<typename T::Settings>(record, random));
    };
    return {std::move(name), std::move(help), &T::Settings::schema(), make};
}

} // namespace populace
