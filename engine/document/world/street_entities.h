#pragma once

#include "core/maths.h"
#include "schema/random_range.h"
#include "world/day_clock.h"
#include "world/groups.h"

// The entities of street life. Each member is documented by its schema row's help.

namespace populace {

/// A rectangle on one floor.
struct FloorPatch {
    Vec3 position{0};
    float heading = 0; ///< In degrees.
    Vec2 size{2, 4};

    // These convert between the patch's own axes and the world's.
    Vec2 toWorld(Vec2 own) const;
    Vec2 toLocal(Vec2 place) const;
    /// On the level, whatever the height.
    bool contains(Vec2 place, float margin = 0) const;
    /// A place in it, at least `inset` from its edges if it is large enough.
    Vec2 drawPlace(Random random, float inset) const;
    std::array<Vec2, 4> corners() const;
};

struct CrowdSource : FloorPatch {
    std::string id;
    std::string species;
    float rate = 0.5F;
    std::vector<std::string> to;
    float inGroups = 0;
    GroupMix groups;
    float burstEvery = 0;
    float burstLasts = 20;
    std::vector<SchedulePoint> schedule;
    bool filled = false;
    std::optional<std::uint32_t> limit;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    static const Schema& schema();
};

struct CrowdSink : FloorPatch {
    std::string id;
    float weight = 1;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    static const Schema& schema();
};

struct Walkway {
    std::string id;
    std::string species;
    Vec3 position{0};
    float heading = 0;
    std::vector<Vec3> points;
    float width = 3;
    float density = 0.15F;
    bool oneWay = false;
    float inGroups = 0;
    GroupMix groups;
    std::vector<SchedulePoint> schedule;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    std::vector<Vec3> worldPoints() const;
    float length() const;
    static const Schema& schema();
};

enum class ActivityType : std::uint8_t { Queue, Sit, Talk, Watch, Custom };

struct ActivitySlot {
    Vec2 position{0};
    float heading = 0;

    static const Schema& schema();
};

struct Activity : FloorPatch {
    Activity() { size = {8, 6}; }

    std::string id;
    ActivityType kind = ActivityType::Queue;
    RandomRange seconds{true, 20, 20};
    std::uint32_t counters = 1;
    std::vector<Vec2> line;
    std::uint32_t longest = 12;
    std::optional<float> patience;
    std::string performer;
    std::vector<ActivitySlot> slots;
    std::string clip;
    Record plugin;
    float opens = 0;
    float closes = 24;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    bool hasArea() const { return kind != ActivityType::Queue && kind != ActivityType::Custom; }
    /// Where the one who is served at a counter stands, in the activity's own axes.
    Vec2 counterAt(std::uint32_t index) const;
    /// Where the first in line waits, likewise.
    Vec2 headOfLine() const { return {0, counters > 1 ? -1.8F : -1}; }
    static const Schema& schema();
};

} // namespace populace
