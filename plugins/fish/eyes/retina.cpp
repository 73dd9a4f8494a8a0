#include "retina.h"

namespace populace::fish {

Vec2 anglesOf(const Vec3& offset) {
    return {headingOf(onGround(offset)), headingOf({offset.y, glm::length(onGround(offset))})};
}

Vec3 directionAt(Vec2 angles) {
    return atHeight(direction(angles.x) * cosine(angles.y), sine(angles.y));
}

Retina::Retina(std::uint32_t side, float halfField) : side_(side | 1U), halfField_(halfField) {
    const auto angleOf = [&](std::size_t index) {
        return angleAt(1 - static_cast<float>(2 * index + 1) / static_cast<float>(side_));
    };
    for (std::size_t row = 0; row < side_; ++row) {
        for (std::size_t column = 0; column < side_; ++column) {
            directions_.push_back(directionAt({angleOf(column), angleOf(row)}));
        }
    }
}

float Retina::angleAt(float across) const {
    // The spacing in the middle, against that of an even retina.
    constexpr float fovealSpacing = 0.2F;
    return halfField_ * across * glm::mix(square(across), 1.F, fovealSpacing);
}

std::vector<float> Retina::edges() const {
    std::vector<float> edges(side_ + 1);
    for (std::size_t i = 0; i <= side_; ++i) {
        edges[i] = angleAt(static_cast<float>(2 * i) / static_cast<float>(side_) - 1);
    }
    return edges;
}

float Retina::spacingAt(float angle) const {
    const std::vector<float> all = edges();
    const auto above = std::upper_bound(all.begin() + 1, all.end() - 1, angle);
    return *above - *std::prev(above);
}

RetinalImage Retina::expose(const RayCaster& rays, const Vec3& origin, Vec2 gaze) const {
    const Vec3 ahead = directionAt(gaze);
    const Vec3 left = atHeight(-rightOf(direction(gaze.x)), 0);
    const Vec3 up = glm::cross(ahead, left);
    RetinalImage image{origin, gaze, directions_, std::vector<RaySample>(directions_.size())};
    for (Vec3& ray : image.directions) {
        ray = left * ray.x + up * ray.y + ahead * ray.z;
    }
    rays.cast(origin, image.directions, side_, image.samples);
    return image;
}

} // namespace populace::fish
