#include "levels/human_scale.h"

#include <set>

namespace populace {
namespace {

/// In metres.
struct UsualSize {
    float least = 0;
    float most = 0;

    bool holds(float size) const { return size >= least && size <= most; }
};

constexpr UsualSize storeyHeight{2.2F, 4};
constexpr UsualSize doorHeight{1.9F, 2.3F};
constexpr UsualSize doorWidth{0.6F, 2.2F};
constexpr UsualSize lintelDepth{0.04F, 0.6F};
constexpr UsualSize riserHeight{0.12F, 0.23F};
constexpr UsualSize treadDepth{0.18F, 0.6F};
constexpr UsualSize treadWidth{0.6F, 12};
constexpr float heightTolerance = 0.012F;

/// All the level faces at one height.
struct Plane {
    float height = 0;
    float area = 0;
    float upward = 0; ///< The area that faces up, less the area that faces down.
};

/// The floors and ceilings, from the lowest up. The ground under the model is one.
std::vector<Plane> mainPlanesOf(const FaceSurvey& survey, float metres) {
    std::vector<Plane> planes;
    float largest = 0;
    for (const FaceSurvey::LevelFace& face : survey.level) {
        if (planes.empty() || face.height * metres > planes.back().height + heightTolerance) {
            planes.push_back({face.height * metres});
        }
        const float area = face.area * square(metres);
        planes.back().upward += face.facesUp ? area : -area;
        largest = std::max(largest, planes.back().area += area);
    }
    std::erase_if(planes,
                  [&](const Plane& plane) { return plane.area < std::max(0.25F * largest, 6.F); });
    planes.insert(planes.begin(), {survey.bounds.low.y * metres});
    return planes;
}

bool hasStoreys(const std::vector<Plane>& planes) {
    return std::ranges::adjacent_find(planes, [](const Plane& below, const Plane& above) {
               const bool solid = below.upward < 0 && above.upward > 0;
               return !solid && storeyHeight.holds(above.height - below.height);
           }) != planes.end();
}

bool hasWalls(const FaceSurvey& survey, float metres) {
    float area = 0;
    for (const FaceSurvey::UprightFace& face : survey.upright) {
        area += storeyHeight.holds(face.height * metres) ? face.area : 0;
    }
    return area > 0.35F * survey.uprightArea && area * square(metres) > 40;
}

/// The underside of a lintel, at a door's height above a floor.
bool hasDoors(const FaceSurvey& survey, const std::vector<Plane>& planes, float metres) {
    return std::ranges::any_of(survey.level, [&](const FaceSurvey::LevelFace& face) {
        return !face.facesUp && lintelDepth.holds(face.sides.x * metres) &&
               doorWidth.holds(face.sides.y * metres) &&
               std::ranges::any_of(planes, [&](const Plane& floor) {
                   return floor.upward >= 0 &&
                          doorHeight.holds(face.height * metres - floor.height);
               });
    });
}

/// The most treads that are each one riser above the last.
int longestFlightOf(const FaceSurvey& survey, float metres) {
    std::set<float> treads;
    for (const FaceSurvey::LevelFace& face : survey.level) {
        if (face.facesUp && treadDepth.holds(face.sides.x * metres) &&
            treadWidth.holds(face.sides.y * metres) &&
            (treads.empty() || face.height * metres > *treads.rbegin() + heightTolerance)) {
            treads.insert(treads.end(), face.height * metres);
        }
    }
    const auto treadAt = [&](float height) {
        const auto found = treads.lower_bound(height - heightTolerance);
        return found != treads.end() && *found <= height + heightTolerance ? std::optional(*found)
                                                                           : std::nullopt;
    };
    const auto flightFrom = [&](float first, float riser) {
        // Every other tread of a flight that is read too small makes a flight too.
        if (treadAt(first + riser / 2) && treadAt(first + 1.5F * riser)) {
            return 0;
        }
        int count = 1;
        while (const auto next = treadAt(first + static_cast<float>(count) * riser)) {
            riser = (*next - first) / static_cast<float>(count++);
        }
        return count;
    };
    int longest = 0;
    for (const float first : treads) {
        for (auto second = treads.lower_bound(first + riserHeight.least);
             second != treads.end() && *second <= first + riserHeight.most; ++second) {
            longest = std::max(longest, flightFrom(first, *second - first));
        }
    }
    return longest;
}

} // namespace

FaceSurvey surveyFaces(const Mesh& mesh, float scale, bool zUp) {
    FaceSurvey survey;
    std::array<float, 2> gentleArea{}; // Facing down, and facing up.
    for (const Triangle& corners : mesh.triangles) {
        const auto at = [&](std::size_t corner) {
            const Vec3 point = mesh.vertices[corners.at(corner)].position * scale;
            return zUp ? Vec3(point.x, point.z, -point.y) : point;
        };
        const std::array points{at(0), at(1), at(2)};
        BoundingBox box;
        std::ranges::for_each(points, [&](const Vec3& point) { box.add(point); });
        survey.bounds.add(box);
        const Vec3 normal = glm::cross(points[1] - points[0], points[2] - points[0]) / 2.F;
        const float area = glm::length(normal);
        const float flatArea = std::abs(normal.y);
        survey.totalArea += area;
        gentleArea.at(normal.y > 0 ? 1 : 0) += flatArea > 0.7F * area ? flatArea : 0;
        if (flatArea > 0.999F * area) {
            std::array sides{glm::distance(points[0], points[1]),
                             glm::distance(points[1], points[2]),
                             glm::distance(points[2], points[0])};
            std::ranges::sort(sides);
            survey.level.push_back({box.low.y, area, {sides[0], sides[1]}, normal.y > 0});
        } else if (flatArea < 0.02F * area) {
            survey.upright.push_back({box.size().y, area});
            survey.uprightArea += area;
        }
    }
    // The larger, since a mesh may be wound inside out.
    survey.floorArea = std::ranges::max(gentleArea);
    std::ranges::sort(survey.level, {}, &FaceSurvey::LevelFace::height);
    return survey;
}

float largestPlaneOf(const FaceSurvey& survey) {
    const float tolerance = glm::length(survey.bounds.size()) * 1e-4F;
    Plane plane{std::numeric_limits<float>::lowest()};
    float largest = 0;
    for (const FaceSurvey::LevelFace& face : survey.level) {
        if (face.height > plane.height + tolerance) {
            plane = {face.height};
        }
        largest = std::max(largest, plane.area += face.area);
    }
    return largest;
}

float typicalWallHeightOf(const FaceSurvey& survey) {
    std::vector<FaceSurvey::UprightFace> faces = survey.upright;
    std::ranges::sort(faces, {}, &FaceSurvey::UprightFace::height);
    float area = 0;
    for (const FaceSurvey::UprightFace& face : faces) {
        area += face.area;
        if (area >= survey.uprightArea / 2) {
            return face.height;
        }
    }
    return 0;
}

HumanScale humanScaleOf(const FaceSurvey& survey, float metresPerUnit) {
    const int treads = longestFlightOf(survey, metresPerUnit);
    const std::vector<Plane> planes = mainPlanesOf(survey, metresPerUnit);
    return {hasStoreys(planes), hasWalls(survey, metresPerUnit),
            hasDoors(survey, planes, metresPerUnit), treads >= 5, treads >= 12};
}

} // namespace populace
