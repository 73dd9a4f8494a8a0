#pragma once

#include "core/colour.h"
#include "core/maths.h"
#include "schema/property.h"

// The entities that shape people's choice of path. Each member is documented by its schema row's
// help.

namespace populace {

struct SpeciesCost {
    std::string species;
    float cost = 1;

    static const Schema& schema();
};

/// A patch of one floor that people prefer or shun.
struct CostArea {
    enum class Outline : std::uint8_t { Rectangle, Polygon, Painted };

    std::string id;
    Vec3 position{0};
    float heading = 0;
    Outline shape = Outline::Rectangle;
    Vec2 size{4, 4};
    std::vector<Vec2> points;
    float brush = 1;
    float cost = 1;
    std::vector<SpeciesCost> costs;
    std::optional<Colour> colour;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    /// In the world's axes: the corners of its outline, or the centres of its painted discs.
    std::vector<Vec2> worldPoints() const;

    static const Schema& schema();
};

enum class LinkKind : std::uint8_t { Ladder, Escalator, Lift };

/// A way between two places that is not walked.
struct OffMeshLink {
    std::string id;
    LinkKind kind = LinkKind::Ladder;
    Vec3 from{0};
    Vec3 to{0, 3, 1};
    std::optional<float> speed;
    float wait = 5;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    static const Schema& schema();
};

} // namespace populace
