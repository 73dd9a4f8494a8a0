#pragma once

#include "asset/mesh.h"
#include "core/diagnostic.h"
#include "schema/syntax.h"
#include "sdk/mover.h"

#include <functional>
#include <memory>
#include <span>

// The plugin interface for force fields. The engine lists a world's entities, and a plugin parses
// their texts and moves them. Numbers are in metres, seconds, kilograms and newtons.

namespace populace {

/// An entity that fields act on or come from. In a list, the ground comes first and the last entry
/// stands for every visitor.
struct FieldEntity {
    enum class Category : std::uint8_t { Ground, Fixed, Prop, Walker, Flier };

    std::string id;
    std::string text; ///< Its forces text. The ground has the world's.
    Category category = Category::Prop;
    Vec3 centre{0};
    float heading = 0;
    Vec3 halfSize{0}; ///< In its local axes.
    /// Convex parts, relative to its centre. With none it is a ball, or an upright capsule.
    std::vector<Mesh> parts;
    bool solid = true;
    /// While nothing moves it, it collides by its triangles as well as by its first `fixedParts`.
    /// Its other parts are the hulls that stand in for those triangles once it moves.
    bool hasMesh = false;
    std::size_t fixedParts = 0;

    bool isInhabitant() const { return category >= Category::Walker; }
};

/// One tick's view of the world.
struct FieldTick {
    /// One for each entity but the last, and then one for each visitor.
    std::span<PhysicsState> movers;
    std::vector<ClampRecord>& clampRecords;
    double now = 0;
    float seconds = 0;
    /// Returns the centres of the visitors' blocks that overlap a box. Empty if there are none.
    std::function<std::vector<Vec3>(const Vec3& low, const Vec3& high)> blocksIn;
    // These two are empty if the world has no meshes.
    /// Returns the triangles of the ground's model, or of a thing that `hasMesh`, that reach into a
    /// box. They block from either side.
    std::function<std::vector<std::array<Vec3, 3>>(std::uint32_t thing, const Vec3& low,
                                                   const Vec3& high)>
        trianglesIn;
    /// Whether the ground at height 0 is there, and not replaced by the ground's model.
    std::function<bool(Vec2)> hasFlatGround;

    /// A block is a cube along the world's axes.
    static constexpr float blockSide = 0.5F;
};

/// The velocity that an inhabitant's intent asks of its body.
struct FieldVelocity {
    std::uint32_t mover = 0;
    Vec3 velocity{0};
};

/// The force of one field on one entity at one moment.
struct AppliedForce {
    std::uint32_t mover = 0;
    std::string field;
    Vec3 force{0};
    float mass = 1; ///< The entity's mass.
    bool repels = false;
    bool intent = false;
};

/// One field's strength against distance, for an agent that slides at 1 m/s under its own weight.
struct FieldCurve {
    std::string field;
    int line = 0;
    bool inWorld = false;      ///< The line is in the world's text, not the entity's.
    std::vector<Vec2> samples; ///< Distance and strength, evenly spaced.
};

/// The compiled fields of one world. They are immutable, and every call depends only on its
/// arguments.
class Fields {
public:
    virtual ~Fields() = default;

    /// Each names an entity, or none for the world, and a position in that entity's text. A
    /// statement with an error is left out.
    virtual const Diagnostics& diagnostics() const = 0;
    /// Whether fields move this entity.
    virtual bool isAgent(std::uint32_t thing) const = 0;
    virtual PhysicsState start(std::uint32_t thing) const = 0;

    /// Switches groups on and off, and computes intent. It runs first in a tick.
    virtual std::vector<FieldVelocity> intend(const FieldTick& tick) const = 0;
    /// Moves everything on by a tick. A collision may also change the velocity of an inhabitant
    /// that is no agent.
    virtual void advance(const FieldTick& tick) const = 0;

    /// The two ends of each field that is drawn as a string.
    virtual std::vector<std::array<Vec3, 2>>
    strings(std::span<const PhysicsState> movers) const = 0;
    /// This modifies the movers, so pass copies.
    virtual std::vector<AppliedForce> appliedForces(const FieldTick& tick) const = 0;
    virtual std::vector<FieldCurve> curves(std::uint32_t thing) const = 0;
    virtual std::string nameOf(const ClampRecord& clamping) const = 0;
};

struct FieldPreset {
    std::string name;
    std::string help;
    std::string use;        ///< A line that uses it, with its settings.
    std::string definition; ///< Its source, in the field notation.
};

/// The force field language that a plugin provides.
struct FieldNotation {
    std::shared_ptr<const Fields> (*read)(std::span<const FieldEntity>) = nullptr;
    /// Returns the text that makes a prop an ordinary rigid body.
    std::string (*physical)(const FieldEntity&) = nullptr;
    /// Returns the text with renamed ids updated, matching in any letter case.
    std::string (*renamed)(std::string_view text, const RenameLookup&) = nullptr;
    std::vector<FieldPreset> presets;
    // Keywords for syntax highlighting.
    std::vector<std::string> statements;
    std::vector<std::string> variables;
};

} // namespace populace
