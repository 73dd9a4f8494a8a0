#pragma once

#include "asset/mesh.h"
#include "core/diagnostic.h"
#include "schema/wording.h"
#include "sdk/mover.h"

#include <functional>
#include <memory>
#include <span>

// Force fields. The engine lists the things of a world, and a plugin reads their texts and moves
// them. Numbers are in metres, seconds, kilograms and newtons.

namespace populace {

/// The ground comes first in a list of them. The last stands for every visitor.
struct FieldEntity {
    enum class Category : std::uint8_t { Ground, Fixed, Prop, Walker, Flier };

    std::string id;
    std::string text; ///< For the ground, the world's.
    Category category = Category::Prop;
    Vec3 centre{0};
    float heading = 0;
    Vec3 halfSize{0}; ///< Of its size, in its own axes.
    /// Convex, and about its middle. With none it is a ball, or an upright capsule.
    std::vector<Mesh> parts;
    bool solid = true;

    bool isInhabitant() const { return category >= Category::Walker; }
};

/// One tick's view of the world.
struct FieldTick {
    /// One for each thing but the last, and then one for each visitor.
    std::span<PhysicsState> movers;
    std::vector<ClampRecord>& clampRecords;
    std::function<float(Vec2)> groundHeight; ///< Empty where the ground is level.
    double now = 0;
    float seconds = 0;
};

/// The velocity that an inhabitant's intent asks of its body.
struct FieldVelocity {
    std::uint32_t mover = 0;
    Vec3 velocity{0};
};

/// What one field does to one thing at a moment.
struct AppliedForce {
    std::uint32_t mover = 0;
    std::string field;
    Vec3 force{0};
    float mass = 1; ///< Of the thing.
    bool repels = false;
    bool intent = false;
};

/// One field's strength against distance, for an agent that slides at 1 m/s under its own weight.
struct FieldCurve {
    std::string field;
    int line = 0;
    bool inWorld = false;      ///< That line is of the world's text, and not of the thing's own.
    std::vector<Vec2> samples; ///< Distance and strength, evenly spaced.
};

/// The fields of one world. They never change, and every call depends only on its arguments.
class Fields {
public:
    virtual ~Fields() = default;

    /// Each names a thing, or none for the world, and a place in that one's text. A statement with
    /// an error is left out.
    virtual const Diagnostics& diagnostics() const = 0;
    /// Whether fields move it.
    virtual bool isAgent(std::uint32_t thing) const = 0;
    virtual PhysicsState start(std::uint32_t thing) const = 0;

    /// Switches groups, and works out intent. It comes first in a tick.
    virtual std::vector<FieldVelocity> intend(const FieldTick& tick) const = 0;
    /// Moves everything on by a tick.
    virtual void advance(const FieldTick& tick) const = 0;

    /// The two ends of each field that is drawn as a string.
    virtual std::vector<std::array<Vec3, 2>>
    strings(std::span<const PhysicsState> movers) const = 0;
    /// It changes the movers, so give it copies.
    virtual std::vector<AppliedForce> appliedForces(const FieldTick& tick) const = 0;
    virtual std::vector<FieldCurve> curves(std::uint32_t thing) const = 0;
    virtual std::string nameOf(const ClampRecord& clamping) const = 0;
};

struct FieldPreset {
    std::string name;
    std::string help;
    std::string use;        ///< A line that uses it, with its settings.
    std::string definition; ///< In the notation.
};

/// What a plugin offers.
struct FieldNotation {
    std::shared_ptr<const Fields> (*read)(std::span<const FieldEntity>) = nullptr;
    /// The text that makes a prop an ordinary body.
    std::string (*physical)(const FieldEntity&) = nullptr;
    /// A text with the new ids of the things that it names, in any letter case.
    std::string (*renamed)(std::string_view text, const RenameLookup&) = nullptr;
    std::vector<FieldPreset> presets;
    // For highlighting.
    std::vector<std::string> statements;
    std::vector<std::string> variables;
};

} // namespace populace
