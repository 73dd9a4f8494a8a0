#pragma once

#include "convex_hull.h"
#include "expr/expression.h"
#include "sdk/fields.h"

#include <limits>
#include <optional>
#include <utility>

// The parsed form of the force notation. A negative strength attracts, and a positive one repels.

namespace populace::forces {

constexpr Vec3 up{0, 1, 0};

constexpr std::uint32_t none = UINT32_MAX;
constexpr std::uint32_t groundIndex = 0;
constexpr float unlimited = std::numeric_limits<float>::infinity();

/// The variables that a formula can read. Each value is its slot, and the slots of settings follow
/// them.
enum Variable : std::uint8_t {
    Gap,
    Across,
    Along,
    Speed,
    SpeedX,
    SpeedY,
    SpeedZ,
    Spin,
    Load,
    Impact,
    Ahead,
    // The variables from here on do not need a place.
    Time,
    Height,
    Radius,
    Area,
    Posture,
    Distance,
    Other,
    VariableCount
};

constexpr std::array<const char*, VariableCount> variableNames{
    "d",      "vn",    "vt",   "speed",  "vx",     "vy",   "vz",      "spin",     "load",
    "impact", "ahead", "time", "height", "radius", "area", "posture", "distance", "other"};

/// Setting values, by the index of their name. One that is not set is NaN, or beyond the end.
using Settings = std::vector<float>;

// The indices of the settings that the solver itself reads, and of the charge kind that it gives to
// whoever kicks.
constexpr std::uint32_t massSetting = 0;
constexpr std::uint32_t effortSetting = 1;
constexpr std::uint32_t seatedSetting = 2;
constexpr std::uint32_t kickKind = 0;

struct Place {
    enum class PlaceKind : std::uint8_t {
        Centre,
        Air,
        Point,
        Plane,
        Thing,
        Others,
        Surface,
        Obstacle
    };

    PlaceKind sort = PlaceKind::Centre;
    std::uint32_t thing = none; ///< For obstacles, the thing that is excluded.
    int axis = 1;               ///< A plane's normal axis.
    Vec3 point{0};              ///< For a plane, in its thing's axes.

    bool isSurface() const { return sort >= PlaceKind::Surface; }
};

/// The direction in which a field acts.
enum class Coupling : std::uint8_t { Away, Lift, Side, Posture, Sliding, Motion, Spinning };

/// Whether the coupling acts along a motion, which it may stop but never reverse.
constexpr bool isDissipative(Coupling coupling) {
    return coupling >= Coupling::Sliding;
}

/// One formula of a force, with one coupling.
struct Field {
    std::string name;
    expr::Expression strength{0};
    Settings settings;
    Place place;
    Coupling coupling = Coupling::Away;
    Vec3 axes{1}; ///< 1 for each that it acts on.
    std::uint32_t kind = none;
    float within = unlimited;
    bool intent = false;
    bool drawn = false;
    std::uint32_t groups = 0; ///< A bit for each group that must be on.
    int line = 0;
    bool inWorld = false;
    /// Equal for fields that differ only in their settings and in the thing that they are at.
    std::uint32_t formulaId = 0;
    bool readsGap = false;
    bool readsMotion = false;
};

struct Group {
    std::uint32_t within = 0; ///< The bits of the groups that it is in.
    std::uint32_t after = 0;  ///< The bit of the group that must finish first.
    expr::Expression when{1};
    expr::Expression until{0};
    Settings settings;
};

/// The settings, charges, fields and groups of one force text. Things with the same text share one.
struct FieldSet {
    Settings settings;
    std::vector<std::pair<std::uint32_t, float>> charges; ///< By kind.
    std::vector<Field> fields;
    std::vector<Group> groups; ///< Each comes after those that it depends on.
    Vec3 inertia{1};
    std::vector<FieldCurve> inertias; ///< Constant curves, only for the editor's plot.
    Vec3 launch{0};
    bool moves = false;
};

struct Body {
    FieldEntity::Category sort = FieldEntity::Category::Prop;
    std::shared_ptr<const FieldSet> fieldSet;
    std::vector<ConvexHull> hulls; ///< None for a ball or a capsule.
    Vec3 halfSize{0};
    Vec3 inverseMass{0}; ///< Per axis; zero if it is static.
    float rolling = 0;   ///< The change of rim speed, through spin, per unit of impulse at the rim.
    float area = 0;
    bool solid = true;
    bool hasMesh = false; ///< It collides by its triangles as well as by its hulls.
    PhysicsState start;

    bool isInhabitant() const { return sort >= FieldEntity::Category::Walker; }
    bool isStatic() const { return !fieldSet->moves && !isInhabitant(); }
};

struct Model {
    std::vector<Body> bodies;
    Settings settings; ///< The world's.
    std::array<expr::Expression, 3> flow;
    /// For each kind of charge, the bodies that carry it.
    std::vector<std::vector<std::uint32_t>> carriers;
    std::vector<Vec3> points; ///< Points for `distance`; their indices follow the bodies'.
    Diagnostics faults;

    std::uint32_t visitors() const { return static_cast<std::uint32_t>(bodies.size() - 1); }
    const Body& body(std::uint32_t mover) const { return bodies[std::min(mover, visitors())]; }
};

} // namespace populace::forces
