#include "bake/blend_shapes.h"

namespace populace {
namespace {

constexpr float nearEnough = 0.0005F;
constexpr std::size_t mostShapes = 32;

/// The dot product, as if all the joints' numbers were one long vector.
float overlap(std::span<const Affine> a, std::span<const Affine> b) {
    Vec3 sums(0);
    for (std::size_t joint = 0; joint < a.size(); ++joint) {
        for (int column = 0; column < Affine::length(); ++column) {
            sums += a[joint][column] * b[joint][column];
        }
    }
    return sums.x + sums.y + sums.z;
}

} // namespace

// Gram-Schmidt with pivoting: the next shape is all that the worst frame still lacks.
BlendShapes blendShapesOf(std::span<const Affine> frames, std::size_t joints) {
    const std::size_t count = frames.size() / joints;
    std::vector<Affine> lacks(frames.size());
    for (std::size_t i = 0; i < lacks.size(); ++i) {
        lacks[i] = frames[i] - frames[i % joints];
    }
    const auto lackOf = [&](std::size_t frame) {
        return std::span(lacks).subspan(frame * joints, joints);
    };
    BlendShapes blend;
    std::vector<float> byShape;
    std::vector<float> errors(count);
    while (blend.shapes.size() < mostShapes) {
        for (std::size_t frame = 0; frame < count; ++frame) {
            errors[frame] = overlap(lackOf(frame), lackOf(frame));
        }
        const auto worst = std::ranges::max_element(errors);
        if (*worst < square(nearEnough)) {
            break;
        }
        const auto lack = lackOf(static_cast<std::size_t>(worst - errors.begin()));
        const std::vector<Affine>& shape = blend.shapes.emplace_back(lack.begin(), lack.end());
        for (std::size_t frame = 0; frame < count; ++frame) {
            const float weight = byShape.emplace_back(overlap(lackOf(frame), shape) / *worst);
            for (std::size_t joint = 0; joint < joints; ++joint) {
                lackOf(frame)[joint] -= shape[joint] * weight;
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
