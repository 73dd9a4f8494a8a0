#include "player/block_target.h"

#include <QPainter>

namespace populace {

BlockTarget raycastBlocks(const Ray& ray, const Vec3& eyes, const Scenery& scenery,
                          const Blocks& blocks) {
    constexpr float step = 0.02F;
    // Starts level with the eyes, since a camera behind them may look through something.
    const float start = std::max(glm::dot(eyes - ray.origin, ray.direction), 0.F);
    std::optional<BlockCell> last;
    for (int steps = 0; static_cast<float>(steps) * step < buildingReach; ++steps) {
        const Vec3 point = ray.at(start + static_cast<float>(steps) * step);
        const BlockCell cell = blockCellAt(point);
        if (std::ranges::binary_search(listOf(blocks), cell, {}, &BuildingBlock::cell)) {
            return {last, cell};
        }
        if (point.y < scenery.floorBelow(point) ||
            (cell != last &&
             scenery.obstacleAt({baseOf(cell), blockSide / 4, blockSide, true}) != nullptr)) {
            return {last};
        }
        last = cell;
    }
    return {};
}

void paintOutline(QPainter& painter, const Camera& camera, BlockCell cell, Colour colour) {
    const auto corner = [&](int bits) {
        return camera.pixelOf(baseOf(cell) +
                              (Vec3(bits & 1, bits >> 1 & 1, bits >> 2) - Vec3(0.5F, 0, 0.5F)) *
                                  blockSide);
    };
    for (const QPen& pen :
         {QPen(Qt::white, 4), QPen(QColor(colour.red, colour.green, colour.blue), 2)}) {
        painter.setPen(pen);
        for (int from = 0; from < 8; ++from) {
            for (const int axis : {1, 2, 4}) {
                const auto start = corner(from);
                if (const auto end = corner(from | axis); start && end && (from & axis) == 0) {
                    painter.drawLine(QPointF(start->x, start->y), QPointF(end->x, end->y));
                }
            }
        }
    }
}

} // namespace populace
