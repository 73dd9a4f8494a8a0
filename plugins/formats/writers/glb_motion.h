#pragma once

#include "glb_buffer.h"
#include "sdk/writer.h"

namespace populace::writers {

/// Adds the channels of one figure, prop or camera to a model's one animation.
class ChannelWriter {
public:
    /// Its values are for so many frames, from `firstFrame` on.
    ChannelWriter(tinygltf::Model& model, double frameTime, std::size_t firstFrame,
                  std::size_t frames);

    /// A channel that stays at rest is left out, and one that stays elsewhere gets one key. With
    /// `inFull`, the translation has every key all the same.
    void addMotion(int node, std::span<const Transform> places, const Transform& rest,
                   bool inFull = false);
    void addScales(int node, std::span<const Vec3> scales, const Vec3& rest);
    void addMorphWeights(int node, std::span<const float> weights);
    /// glTF cannot hide a node, so this one is scaled to zero in those of the scene's frames that
    /// are not its own.
    void addPresence(int node, std::span<const Vec3> scales, std::size_t sceneFrames);

private:
    void add(int node, const char* path, int times, int values,
             const char* interpolation = "LINEAR");
    template <class Value>
    void addKeys(int node, const char* path, std::span<const Value> values, const Value& rest,
                 bool inFull);
    float secondsOf(std::size_t frame) const;
    /// The accessor of the times of its first frame alone, or of all.
    int timesOf(bool firstOnly);

    tinygltf::Model& model_;
    double frameTime_;
    std::size_t firstFrame_;
    std::size_t frames_;
    std::array<int, 2> times_{-1, -1};
};

} // namespace populace::writers
