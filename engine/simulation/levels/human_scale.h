#pragma once

#include "asset/bounding_box.h"

// Looks in a mesh for the things that are built to a person's size.

namespace populace {

/// A mesh's level and upright faces, in its own units.
struct FaceSurvey {
    struct LevelFace {
        float height = 0;
        float area = 0;
        Vec2 sides{0}; ///< Of the rectangle that it is half of: the shorter, then the longer.
        bool facesUp = true;
    };
    struct UprightFace {
        float height = 0; ///< From its bottom to its top.
        float area = 0;
    };

    std::vector<LevelFace> level; ///< From the lowest up.
    std::vector<UprightFace> upright;
    BoundingBox bounds;
    float floorArea = 0; ///< Of the faces that are flat enough to walk on.
    float uprightArea = 0;
    float totalArea = 0;
};

FaceSurvey surveyFaces(const Mesh& mesh, float scale, bool zUp);

/// The area of the level faces at the height that has the most.
float largestPlaneOf(const FaceSurvey& survey);

/// The median height of the upright faces, by area. Zero if there are none.
float typicalWallHeightOf(const FaceSurvey& survey);

/// Which things have their usual height.
struct HumanScale {
    bool storeys = false;
    bool walls = false;
    bool doors = false;
    bool steps = false;
    bool longFlight = false; ///< So many steps that they are no coincidence.

    /// Doors and steps vary little in size, so they count double, and a long flight counts most.
    int details() const { return int{doors} + int{steps}; }
    int count() const { return int{storeys} + int{walls} + details(); }
    int weight() const { return count() + details() + (longFlight ? 4 : 0); }
};

HumanScale humanScaleOf(const FaceSurvey& survey, float metresPerUnit);

} // namespace populace
