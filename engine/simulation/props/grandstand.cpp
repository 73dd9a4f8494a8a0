#include "props/grandstand.h"

#include "props/stock.h"

namespace populace {
namespace {

/// A grandstand is a flight of steps, each low enough to climb and high enough to sit on.
struct GrandstandRows {
    static constexpr float highestRise = 0.41F;

    explicit GrandstandRows(const Vec3& whole)
        : size(whole), count(static_cast<int>(std::ceil(whole.y / highestRise))) {}

    float heightOf(int row) const {
        return size.y * static_cast<float>(row + 1) / static_cast<float>(count);
    }
    float depth() const { return size.z / static_cast<float>(count); }
    float frontOf(int row) const { return size.z / 2 - depth() * static_cast<float>(row); }

    Vec3 size;
    int count;
};

} // namespace

PropGeometry stock::grandstand(const Prop& prop) {
    constexpr float plankDepth = 0.3F;
    const GrandstandRows rows(prop.size);
    PropGeometry made;
    for (int row = 0; row < rows.count; ++row) {
        const float top = rows.heightOf(row);
        const float front = rows.frontOf(row);
        addFloor(made,
                 box({0, 0, front - rows.depth() / 2}, {prop.size.x, top, rows.depth()}, stone));
        append(made.visible,
               box({0, top - 0.04F, front - plankDepth / 2 + 0.02F},
                   {prop.size.x + 0.02F, 0.06F, plankDepth}, prop.colour.value_or(timber)));
    }
    return made;
}

std::vector<GrandstandSeat> seatsOfGrandstand(const Prop& prop) {
    constexpr float seatWidth = 0.7F;
    constexpr float leastLegRoom = 0.7F;
    const GrandstandRows rows(prop.size);
    const int across = std::max(static_cast<int>(prop.size.x / seatWidth), 1);
    std::vector<GrandstandSeat> seats;
    for (int row = 0; row < (rows.depth() < leastLegRoom ? 1 : rows.count); ++row) {
        for (int place = 0; place < across; ++place) {
            const float share = (static_cast<float>(place) + 0.5F) / static_cast<float>(across);
            seats.push_back({{(share - 0.5F) * prop.size.x, rows.heightOf(row), rows.frontOf(row)},
                             rows.heightOf(row - 1)});
        }
    }
    return seats;
}

} // namespace populace
