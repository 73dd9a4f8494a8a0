#include "glb_motion.h"

#include "figures.h"

#include <tiny_gltf.h>

namespace populace::writers {
namespace {

/// A quaternion in glTF's order, and in the same hemisphere as the previous one, so that nothing
/// turns the long way.
glm::vec4 keyOf(const Quat& rotation, const glm::vec4& before) {
    const glm::vec4 key = glm::normalize(glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w));
    return glm::dot(key, before) < 0 ? -key : key;
}

} // namespace

ChannelWriter::ChannelWriter(tinygltf::Model& model, double frameTime, std::size_t firstFrame,
                             std::size_t frames)
    : model_(model), frameTime_(frameTime), firstFrame_(firstFrame), frames_(frames) {}

float ChannelWriter::secondsOf(std::size_t frame) const {
    return static_cast<float>(static_cast<double>(frame) * frameTime_);
}

int ChannelWriter::timesOf(bool firstOnly) {
    int& accessor = times_.at(firstOnly ? 1 : 0);
    if (accessor < 0) {
        std::vector<float> seconds(firstOnly ? 1 : frames_);
        for (std::size_t frame = firstFrame_; float& time : seconds) {
            time = secondsOf(frame++);
        }
        accessor = addFloats(model_, seconds, 1, BufferTarget::Other);
    }
    return accessor;
}

void ChannelWriter::add(int node, const char* path, int times, int values,
                        const char* interpolation) {
    model_.animations.resize(1);
    tinygltf::Animation& animation = model_.animations.front();
    tinygltf::AnimationSampler sampler;
    sampler.input = times;
    sampler.output = values;
    sampler.interpolation = interpolation;
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = added(animation.samplers, std::move(sampler));
    channel.target_node = node;
    channel.target_path = path;
}

template <class Value>
void ChannelWriter::addKeys(int node, const char* path, std::span<const Value> values,
                            const Value& rest, bool inFull) {
    const auto staysAt = [&](const Value& place) {
        return !inFull &&
               std::ranges::all_of(values, [&](const Value& value) { return alike(value, place); });
    };
    if (staysAt(rest)) {
        return;
    }
    const bool still = staysAt(values.front());
    const int times = timesOf(still);
    std::vector<float> numbers;
    for (const Value& value : still ? values.first(1) : values) {
        flatten(numbers, value);
    }
    add(node, path, times,
        addFloats(model_, numbers, static_cast<std::size_t>(Value::length()), BufferTarget::Other));
}

void ChannelWriter::addMotion(int node, std::span<const Transform> places, const Transform& rest,
                              bool inFull) {
    const glm::vec4 restKey = keyOf(rest.rotation, glm::vec4(0));
    std::vector<Vec3> translations;
    std::vector<glm::vec4> turns;
    for (const Transform& place : places) {
        translations.push_back(place.translation);
        turns.push_back(keyOf(place.rotation, turns.empty() ? restKey : turns.back()));
    }
    addKeys<Vec3>(node, "translation", translations, rest.translation, inFull);
    addKeys<glm::vec4>(node, "rotation", turns, restKey, false);
}

void ChannelWriter::addScales(int node, std::span<const Vec3> scales, const Vec3& rest) {
    addKeys<Vec3>(node, "scale", scales, rest, false);
}

void ChannelWriter::addMorphWeights(int node, std::span<const float> weights) {
    if (!weights.empty()) {
        const int times = timesOf(false);
        add(node, "weights", times, addFloats(model_, weights, 1, BufferTarget::Other));
    }
}

void ChannelWriter::addPresence(int node, std::span<const Vec3> scales, std::size_t sceneFrames) {
    const std::size_t end = firstFrame_ + frames_;
    if (firstFrame_ == 0 && end >= sceneFrames) {
        addScales(node, scales, scales.front());
        return;
    }
    std::vector<float> seconds;
    std::vector<float> numbers;
    const auto addKey = [&](std::size_t frame, const Vec3& scale) {
        seconds.push_back(secondsOf(frame));
        flatten(numbers, scale);
    };
    if (firstFrame_ > 0) {
        addKey(0, Vec3(0));
    }
    for (std::size_t i = 0; i < scales.size(); ++i) {
        if (i == 0 || scales[i] != scales[i - 1]) {
            addKey(firstFrame_ + i, scales[i]);
        }
    }
    if (end < sceneFrames) {
        addKey(end, Vec3(0));
    }
    const int times = addFloats(model_, seconds, 1, BufferTarget::Other);
    add(node, "scale", times, addFloats(model_, numbers, 3, BufferTarget::Other), "STEP");
}

} // namespace populace::writers
