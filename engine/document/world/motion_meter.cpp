#include "world/motion_meter.h"

namespace populace {

int RootPath::loopAt(double seconds) const {
    return static_cast<int>(std::fmod(std::max(seconds, 0.0) / loopSeconds(), loops));
}

Vec2 RootPath::inLoop(Vec2 point, int loop) const {
    for (int i = 0; i < loop; ++i) {
        point = fromBody(point, direction(turn)) + shift;
    }
    return point;
}

Vec2 RootPath::at(double seconds) const {
    if (points.empty()) {
        return Vec2(0);
    }
    const double turns = std::max(seconds, 0.0) / loopSeconds();
    const double frame = (turns - std::floor(turns)) * static_cast<double>(points.size() - 1);
    const auto before = static_cast<std::size_t>(frame);
    return inLoop(glm::mix(points[before], points[std::min(before + 1, points.size() - 1)],
                           static_cast<float>(frame - std::floor(frame))),
                  loopAt(seconds));
}

} // namespace populace
