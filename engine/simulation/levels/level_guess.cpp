#include "levels/level_guess.h"

#include "asset/bounding_box.h"
#include "levels/human_scale.h"

#include <ranges>

namespace populace {
namespace {

constexpr std::size_t millimetres = 1;
constexpr std::size_t centimetres = 2;
constexpr std::size_t feet = 4;

/// One choice of up axis, with the unit that fits it best.
struct AxisChoice {
    std::size_t unit = 0;
    HumanScale signs;
    Vec3 size{0};
    float floorArea = 0; ///< In the mesh's own units.
    float largestPlane = 0;
    float uprightShare = 0;
    float wallHeight = 0; ///< The typical one, in the mesh's own units.

    /// Land has no upright walls.
    bool isBuilt() const { return uprightShare > 0.15F; }
    float wallHeightIn(std::size_t other) const {
        return wallHeight * static_cast<float>(lengthUnits.at(other).metres);
    }
    float metres() const { return static_cast<float>(lengthUnits.at(unit).metres); }
    bool isBuilding() const { return signs.count() >= 2 && floorArea * square(metres()) >= 4; }
    bool isLandscape() const {
        return std::min(size.x, size.z) * metres() >= 15 && size.y < std::max(size.x, size.z) &&
               floorArea >= 0.15F * size.x * size.z;
    }
    /// A tower on its side looks like this.
    bool isBlock() const {
        return size.y > 0.6F * std::min(size.x, size.z) ||
               (isBuilt() && floorArea > 0.9F * size.x * size.z && signs.count() == 0);
    }
};

/// A hall 9 m high is a room in feet, and a tower of 270 m is a wall in centimetres. So the nearer
/// a unit is to metres, the more it takes.
bool isConvincing(const LengthUnit& unit, const HumanScale& signs) {
    if (signs.longFlight) {
        return true;
    }
    return unit.fix == BodyFix::Millimetres ? signs.count() >= 1
           : unit.fix == BodyFix::Feet      ? signs.count() >= 2 && signs.details() >= 1
                                            : signs.count() >= 2;
}

/// The unit that brings the walls nearest to the height of a storey, leaving out the present one.
std::size_t unitByWallHeight(const AxisChoice& choice) {
    constexpr float storey = 3;
    return std::ranges::min(
        std::views::iota(std::size_t{0}, lengthUnits.size()), {}, [&](std::size_t unit) {
            const float height = choice.wallHeightIn(unit);
            return std::pair(unit == choice.unit, std::max(height / storey, storey / height));
        });
}

std::optional<std::size_t> otherUnitFor(const AxisChoice& choice) {
    if (choice.unit == feet && choice.signs.count() < 2) {
        return 0;
    }
    if (choice.signs.count() > 0 || !choice.isBuilt()) {
        return std::nullopt;
    }
    // Most files are in metres, so it takes walls of just a storey's height to doubt that.
    const std::size_t other = unitByWallHeight(choice);
    const float height = choice.wallHeightIn(other);
    const bool fits =
        choice.unit == 0 ? height >= 2.2F && height <= 4 : height >= 1 && height <= 15;
    return fits ? std::optional(other) : std::nullopt;
}

AxisChoice axisChoiceFor(const Mesh& mesh, float scale, bool zUp) {
    const FaceSurvey survey = surveyFaces(mesh, scale, zUp);
    AxisChoice best{0,
                    humanScaleOf(survey, 1),
                    survey.bounds.size(),
                    survey.floorArea,
                    largestPlaneOf(survey),
                    survey.uprightArea / std::max(survey.totalArea, tiny),
                    typicalWallHeightOf(survey)};
    // Among many small faces, a sign can be met by chance.
    const bool fitsMetres = best.isBuilding();
    int toBeat = best.signs.weight() + (fitsMetres ? 1 : 0);
    for (std::size_t i = 1; i < lengthUnits.size(); ++i) {
        const LengthUnit& unit = lengthUnits.at(i);
        HumanScale signs = humanScaleOf(survey, static_cast<float>(unit.metres));
        // Rows of seats in metres are a long flight in feet.
        signs.longFlight = signs.longFlight && !(i == feet && fitsMetres);
        if (isConvincing(unit, signs) && signs.weight() > toBeat) {
            toBeat = signs.weight();
            best.unit = i;
            best.signs = signs;
        }
    }
    // Nothing that is built has walls of 100 m for a kilometre, or is kilometres high.
    const float across = std::max(best.size.x, best.size.z);
    if (best.signs.count() == 0 && best.isBuilt()) {
        if (across > 1000 && best.wallHeight > 100) {
            best.unit = unitByWallHeight(best);
        } else if (across > maxLevelSize && best.size.y > 2000) {
            best.unit = across > 15'000 ? millimetres : centimetres;
        }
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
            chosen.uprightShare,
            otherUnitFor(chosen)};
}

std::string describeDoubt(const LevelGuess& guess) {
    if (!guess.otherUnit) {
        return "";
    }
    const LengthUnit& unit = lengthUnits.at(guess.reading.unit);
    const LengthUnit& other = lengthUnits.at(*guess.otherUnit);
    const double across = std::max(guess.size.x, guess.size.z);
    return say("Little in it has a person's size to tell its units by: it is {:.0f} m "
               "across in {}, and {:.0f} m in {}.",
               across, translated(unit.name), across * other.metres / unit.metres,
               translated(other.name));
}

} // namespace populace
