#include "world/formation.h"

namespace populace {
namespace {

/// The middle of one of `count` equal parts of the span from 1 to -1.
float cellMiddle(float index, float count) {
    return 1 - (2 * index + 1) / count;
}

/// The cells are as near to square as they can be, and a short last row is centred.
Vec2 spotInRows(Vec2 size, float index, float members, bool staggered) {
    const float rows = std::clamp(std::round(std::sqrt(members * size.y / size.x)), 1.F, members);
    const float columns = std::ceil(members / rows);
    const float row = std::floor(index / columns);
    const float inRow = std::min(columns, members - row * columns);
    const float column = index - row * columns + std::floor((columns - inRow) / 2);
    const float shift = staggered ? std::fmod(row, 2.F) / 2 : 0;
    return {cellMiddle(column + shift, staggered ? columns + 0.5F : columns),
            cellMiddle(row, std::ceil(members / columns))};
}

/// Each row has one more than the row before it.
Vec2 spotInWedge(float index, float members) {
    const auto rowOf = [](float at) { return std::floor((std::sqrt(8 * at + 1) - 1) / 2); };
    const float row = rowOf(index);
    const float rows = rowOf(members - 1) + 1;
    const float before = row * (row + 1) / 2;
    const float inRow = std::min(row + 1, members - before);
    return {cellMiddle(index - before + (rows - inRow) / 2, rows), cellMiddle(row, rows)};
}

/// From -1 to 1 along each axis.
Vec2 unitSpotOf(const Population& population, float index, float members) {
    switch (population.formation) {
    case Formation::Wedge:
        return spotInWedge(index, members);
    case Formation::Arc: { // Half an ellipse, open to the front.
        const Vec2 out = direction(cellMiddle(index, members) * pi / 2);
        return {out.x, 1 - 2 * out.y};
    }
    case Formation::Ring:
        return direction(2 * pi * index / members);
    default:
        return spotInRows(population.size, index, members,
                          population.formation == Formation::Staggered);
    }
}

} // namespace

Vec2 formationSpot(const Population& population, std::uint32_t number, std::uint32_t members) {
    return unitSpotOf(population, static_cast<float>(number - 1), static_cast<float>(members)) *
           population.size / 2.F;
}

std::optional<float> memberHeading(const Population& population, Vec2 place) {
    const bool formed =
        population.formation != Formation::Scattered && population.shape != AreaShape::Painted;
    const Vec2 outward = place - onGround(population.position);
    switch (population.facing.value_or(formed ? Facing::Ahead : Facing::Random)) {
    case Facing::Ahead:
        return population.heading;
    case Facing::Inward:
        return degrees(headingOf(-outward));
    case Facing::Outward:
        return degrees(headingOf(outward));
    case Facing::Random:
        break;
    }
    return std::nullopt;
}

} // namespace populace
