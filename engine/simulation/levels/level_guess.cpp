#include "levels/level_guess.h"

#include "asset/bounding_box.h"
#include "levels/human_scale.h"

namespace populace {
namespace {

constexpr std::size_t millimetres = 1;
constexpr std::size_t centimetres = 2;

/// One choice of up axis, with the unit that fits it best.
struct AxisChoice {
    std::size_t unit = 0;
    HumanScale signs;
    Vec3 size{0};
    float floorArea = 0; ///< In the mesh's own units.
    float largestPlane = 0;
    float uprightShare = 0;

    float metres() const { return static_cast<float>(lengthUnits.at(unit).metres); }
    bool isBuilding() const { return signs.count() >= 2 && floorArea * square(metres()) >= 4; }
    bool isLandscape() const {
        return std::min(size.x, size.z) * metres() >= 15 && size.y < std::max(size.x, size.z) &&
               floorArea >= 0.15F * size.x * size.z;
    }
    /// A tower on its side looks like this.
    bool isBlock() const {
        return size.y > 0.6F * std::min(size.x, size.z) ||
               (uprightShare > 0.15F && floorArea > 0.9F * size.x * size.z && signs.count() == 0);
    }
};

/// A hall 9 m high is a room in feet, and a tower of 270 m is a wall in centimetres. So the nearer
/// a unit is to metres, the more it takes.
bool isConvincing(const LengthUnit& unit, const HumanScale& signs) {
    return unit.fix == BodyFix::Millimetres ? signs.count() >= 1
           : unit.fix == BodyFix::Feet      ? signs.count() >= 2 && signs.details() >= 1
                                            : signs.count() >= 2;
}

AxisChoice axisChoiceFor(const Mesh& mesh, float scale, bool zUp) {
    const FaceSurvey survey = surveyFaces(mesh, scale, zUp);
    AxisChoice best{0,
                    humanScaleOf(survey, 1),
                    survey.bounds.size(),
                    survey.floorArea,
                    largestPlaneOf(survey),
                    survey.uprightArea / std::max(survey.totalArea, tiny)};
    // Among many small faces, a sign can be met by chance.
    int toBeat = best.signs.weight() + (best.isBuilding() ? 1 : 0);
    for (std::size_t i = 1; i < lengthUnits.size(); ++i) {
        const LengthUnit& unit = lengthUnits.at(i);
        const HumanScale signs = humanScaleOf(survey, static_cast<float>(unit.metres));
        if (isConvincing(unit, signs) && signs.weight() > toBeat) {
            toBeat = signs.weight();
            best.unit = i;
            best.signs = signs;
        }
    }
    // Land has no upright walls, and nothing that is built is kilometres high.
    const float across = std::max(best.size.x, best.size.z);
    if (best.signs.count() == 0 && best.uprightShare > 0.15F && across > maxLevelSize &&
        best.size.y > 2000) {
        best.unit = across > 15'000 ? millimetres : centimetres;
    }
    return best;
}

bool liesOnItsBack(const AxisChoice& yUp, const AxisChoice& zUp) {
    if (!zUp.isBuilding()) {
        const float margin = zUp.largestPlane > 4 * yUp.largestPlane ? 1.2F : 2;
        return zUp.isLandscape() && !zUp.isBlock() && zUp.floorArea > margin * yUp.floorArea &&
               zUp.largestPlane >= yUp.largestPlane;
    }
    const bool moreFloor = zUp.floorArea > yUp.floorArea;
    const bool widerFloor = zUp.largestPlane > yUp.largestPlane;
    // One storey of walls may have no floor at all.
    const bool onlyWalls = yUp.signs.walls && yUp.size.y * yUp.metres() < 4.5F;
    if (moreFloor != widerFloor || (moreFloor && onlyWalls)) {
        return zUp.signs.details() > yUp.signs.details();
    }
    return moreFloor;
}

} // namespace

std::vector<BodyFix> LevelReading::fixes() const {
    std::vector<BodyFix> all;
    if (zUp) {
        all.push_back(BodyFix::ZUp);
    }
    // Before the scaling, which would round large coordinates once more.
    if (centred) {
        all.push_back(BodyFix::Centre);
    }
    if (const auto scaling = lengthUnits.at(unit).fix) {
        all.push_back(*scaling);
    }
    return all;
}

LevelGuess guessLevel(const Mesh& mesh, float scale) {
    constexpr float farOut = 1000;
    if (mesh.triangles.empty()) {
        return {};
    }
    const AxisChoice upright = axisChoiceFor(mesh, scale, false);
    const AxisChoice tipped = axisChoiceFor(mesh, scale, true);
    const bool zUp = liesOnItsBack(upright, tipped);
    const AxisChoice& chosen = zUp ? tipped : upright;
    const BoundingBox bounds = boundingBoxOf(mesh);
    const float offset = scale * glm::length(glm::clamp(Vec3(0), bounds.low, bounds.high));
    if (chosen.unit == 0 && !chosen.isBuilding() && !chosen.isLandscape()) {
        return {.size = chosen.size, .offset = offset, .uprightShare = chosen.uprightShare};
    }
    return {true,
            {chosen.unit, zUp, offset * chosen.metres() > farOut},
            chosen.size * chosen.metres(),
            offset * chosen.metres(),
            chosen.uprightShare};
}

} // namespace populace
