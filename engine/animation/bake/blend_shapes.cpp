#include "bake/blend_shapes.h"

namespace populace {
namespace {

constexpr float blendShapeTolerance = 0.0005F;
constexpr std::size_t maxShapes = 32;

/// The dot product, as if all the numbers were one long vector.
float dotProduct(std::span<const Vec3> a, std::span<const Vec3> b) {
    Vec3 sums(0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        sums += a[i] * b[i];
    }
    return sums.x + sums.y + sums.z;
}

} // namespace

// Gram-Schmidt with pivoting: the next shape is the residual of the worst frame.
BlendShapes blendShapesOf(std::span<const Vec3> frames, std::size_t width) {
    const std::size_t count = frames.size() / width;
    std::vector<Vec3> residuals(frames.size());
    for (std::size_t i = 0; i < residuals.size(); ++i) {
        residuals[i] = frames[i] - frames[i % width];
    }
    const auto residualOf = [&](std::size_t frame) {
        return std::span(residuals).subspan(frame * width, width);
    };
    BlendShapes blend;
    std::vector<float> byShape;
    std::vector<float> errors(count);
    while (blend.shapes.size() < maxShapes) {
        for (std::size_t frame = 0; frame < count; ++frame) {
            errors[frame] = dotProduct(residualOf(frame), residualOf(frame));
        }
        const auto worst = std::ranges::max_element(errors);
        if (*worst < square(blendShapeTolerance)) {
            break;
        }
        const auto residual = residualOf(static_cast<std::size_t>(worst - errors.begin()));
        const std::vector<Vec3>& shape =
            blend.shapes.emplace_back(residual.begin(), residual.end());
        for (std::size_t frame = 0; frame < count; ++frame) {
            const float weight =
                byShape.emplace_back(dotProduct(residualOf(frame), shape) / *worst);
            for (std::size_t i = 0; i < width; ++i) {
                residualOf(frame)[i] -= shape[i] * weight;
            }
        }
    }
    blend.weights.resize(byShape.size());
    for (std::size_t i = 0; i < byShape.size(); ++i) {
        blend.weights[i % count * blend.shapes.size() + i / count] = byShape[i];
    }
    return blend;
}

} // namespace populace
