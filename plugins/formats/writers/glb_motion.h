#pragma once

#include "glb_buffer.h"
#include "sdk/writer.h"

namespace populace::writers {

/// Adds one figure's channels to a model's one animation. The figure must outlive it.
class ChannelWriter {
public:
    ChannelWriter(tinygltf::Model& model, const BakedFigure& figure);

    /// A channel that stays at rest is left out, and one that stays elsewhere gets one key.
    void addJoint(std::size_t joint, int node);
    /// Whether the clip ever scales a joint.
    bool stretches(std::size_t joint) const;
    void addScale(std::size_t joint, int node);
    void addMorphWeights(const BakedPart& part, int node);
    /// glTF cannot hide a node, so this one is scaled to zero until the figure's first frame.
    void addAppearance(int node);

private:
    void add(int node, const char* path, int times, int values,
             const char* interpolation = "LINEAR");
    template <class Value>
    void addKeys(int node, const char* path, std::span<const Value> values, const Value& rest,
                 bool inFull);

    tinygltf::Model& model_;
    const BakedFigure& figure_;
    std::vector<float> seconds_;
    int everyFrame_ = -1; ///< The accessor of `seconds_`.
    int firstFrame_ = -1; ///< The accessor of the first time only, once it is needed.
};

} // namespace populace::writers
