#pragma once

#include "asset/look.h"
#include "world/day_clock.h"
#include "world/groups.h"
#include "world/traits.h"

#include <memory>

// The entities of a world. Each member is documented by its schema row's help.

namespace populace {

struct Mesh;

struct Ground {
    Vec2 size{60, 60};
    std::string model;
    Colour colour = rgb(0xe6d0a6);
    bool paved = true;

    static const Schema& schema();
};

struct EntryPoint {
    std::optional<Vec3> position;
    float heading = 0;

    static const Schema& schema();
};

struct Avatars {
    float distance = 30;
    float halfAngle = 40;
    std::optional<Vec2> node;

    static const Schema& schema();
};

struct VisitorRights {
    bool runsEmpty = true;
    bool ownAvatars = false;
    bool carrying = false;
    bool building = false;
    bool feeding = false;

    static const Schema& schema();
};

struct Settings {
    std::string name;
    std::uint32_t seed = 1;
    Ground ground;
    Sky sky;
    EntryPoint entry;
    Avatars avatars;
    VisitorRights visitors;
    std::string forces;
    Look look = Look::Cartoon;
    DayClock clock;
    bool signs = true;

    static const Schema& schema();
};

/// An imported file. Clips use `ClipEntry`, which has more settings.
struct AssetEntry {
    std::string id;
    std::string file;
    std::string source;
    std::string sourceFolder;
    std::string licence;

    static const Schema& schema();
};

struct Wall {
    std::string id;
    Vec2 from{-2, 0};
    Vec2 to{2, 0};
    std::optional<float> elevation;
    float height = 2.5F;
    float thickness = 0.2F;
    Colour colour = rgb(0xe6d5b8);
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    static const Schema& schema();
};

enum class Shape : std::uint8_t {
    Box,
    Cylinder,
    Cone,
    Ball,
    Roof,
    Water,
    House,
    Tower,
    Gate,
    Tree,
    Stall,
    Fountain,
    Bench,
    Lamp,
    Stairs,
    Platform,
    Grandstand,
    Bridge,
    OpenHouse,
    Model,
    Part
};

enum class PropUse : std::uint8_t { Scenery, Seat, Door, Item };

struct Prop {
    std::string id;
    Shape shape = Shape::Box;
    std::string model;
    std::string whole;
    std::string part;
    Vec3 position{0};
    float heading = 0;
    Vec3 size{1};
    Vec2 plan{8, 7};
    std::uint32_t storeys = 2;
    float scale = 1;
    std::optional<Colour> colour;
    std::optional<Colour> trim;
    bool solid = true;
    bool walkable = true;
    bool railings = true;
    bool lit = true;
    float clarity = 20;
    PropUse use = PropUse::Scenery;
    bool open = false;
    std::string key;
    std::string forces;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    /// Not authored: the triangles that it shows, where they are not its whole model. A
    /// `PropResolver` fills this in.
    std::shared_ptr<const Mesh> mesh;

    /// The other shapes have a scale.
    bool hasSize() const {
        return shape <= Shape::Water || (shape >= Shape::Stairs && shape <= Shape::Bridge);
    }
    /// A stock tree, stall, fountain, bench or lamp at ground level. A cutaway leaves it whole.
    bool isStreetFurniture() const {
        return shape >= Shape::Tree && shape <= Shape::Lamp && std::abs(position.y) < 0.5F;
    }
    bool moves() const { return use == PropUse::Door || use == PropUse::Item; }

    static const Schema& schema();
};

enum class Noise : std::uint8_t { Bell, Water, Hum, Birdsong, Recording };

struct Emitter {
    std::string id;
    Vec3 position{0};
    Noise noise = Noise::Bell;
    std::string sound;
    float loudness = 1;
    float lasts = 1;
    float pause = 0;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    static const Schema& schema();
};

struct Species : Traits {
    std::string id;
    std::string extends;
    std::optional<Vec2> node;
    std::string originalId;

    static const Schema& schema();
};

struct Agent : Traits {
    std::string id;
    std::string species;
    Vec3 position{0};
    float heading = 0;
    std::string companionOf;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    static const Schema& schema();
};

/// What the author changed about one member of a population.
struct Tweak : Traits {
    std::uint32_t member = 1;
    std::optional<Vec3> position;
    std::optional<float> heading;

    static const Schema& schema();
};

enum class AreaShape : std::uint8_t { Rectangle, Ellipse, Painted };

enum class Formation : std::uint8_t { Scattered, Rows, Staggered, Wedge, Arc, Ring, Seats };
enum class Facing : std::uint8_t { Random, Ahead, Inward, Outward };

struct Population {
    std::string id;
    std::string species;
    Vec3 position{0};
    float heading = 0;
    AreaShape shape = AreaShape::Rectangle;
    Vec2 size{10, 10};
    std::uint32_t count = 20;
    std::optional<float> density;
    Formation formation = Formation::Scattered;
    std::optional<Facing> facing;
    float inGroups = 0;
    GroupMix groups;
    Routine routine;
    std::uint32_t seed = 0;
    bool hidden = false;
    bool locked = false;
    std::vector<Vec2> spots;
    std::vector<std::uint32_t> erased;
    std::vector<Tweak> tweaks;
    std::string originalId;

    /// Converts between the population's local axes and the world's.
    Vec2 toWorld(Vec2 spot) const;
    Vec2 toLocal(Vec2 place) const;

    static const Schema& schema();
};

constexpr std::uint32_t maxAgents = 1'000'000;

} // namespace populace
