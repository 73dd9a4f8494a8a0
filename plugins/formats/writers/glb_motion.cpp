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

ChannelWriter::ChannelWriter(tinygltf::Model& model, const BakedFigure& figure)
    : model_(model), figure_(figure), seconds_(figure.clip.frames()) {
    for (std::size_t frame = figure.firstFrame; float& time : seconds_) {
        time = static_cast<float>(static_cast<double>(frame++) * figure.clip.frameTime);
    }
    everyFrame_ = addFloats(model, seconds_, 1, BufferTarget::Other);
    model.animations.resize(1);
}

void ChannelWriter::add(int node, const char* path, int times, int values,
                        const char* interpolation) {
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
    if (still && firstFrame_ < 0) {
        firstFrame_ = addFloats(model_, std::span(seconds_).first(1), 1, BufferTarget::Other);
    }
    std::vector<float> numbers;
    for (const Value& value : still ? values.first(1) : values) {
        flatten(numbers, value);
    }
    add(node, path, still ? firstFrame_ : everyFrame_,
        addFloats(model_, numbers, static_cast<std::size_t>(Value::length()), BufferTarget::Other));
}

void ChannelWriter::addJoint(std::size_t joint, int node) {
    const Transform& rest = figure_.rig[joint].rest;
    const glm::vec4 restKey = keyOf(rest.rotation, glm::vec4(0));
    std::vector<Vec3> places;
    std::vector<glm::vec4> turns;
    for (std::size_t frame = 0; frame < seconds_.size(); ++frame) {
        const Transform& local = figure_.clip.pose(frame)[joint];
        places.push_back(local.translation);
        turns.push_back(keyOf(local.rotation, turns.empty() ? restKey : turns.back()));
    }
    // One full channel gives the animation its length, even if nothing moves.
    addKeys<Vec3>(node, "translation", places, rest.translation, joint == 0);
    addKeys<glm::vec4>(node, "rotation", turns, restKey, false);
}

bool ChannelWriter::stretches(std::size_t joint) const {
    const Clip& clip = figure_.clip;
    for (std::size_t i = joint; i < clip.scales.size(); i += clip.joints) {
        if (glm::distance(clip.scales[i], Vec3(1)) > 0.002F) {
            return true;
        }
    }
    return false;
}

void ChannelWriter::addScale(std::size_t joint, int node) {
    const Clip& clip = figure_.clip;
    std::vector<Vec3> scales;
    for (std::size_t i = joint; i < clip.scales.size(); i += clip.joints) {
        scales.push_back(clip.scales[i]);
    }
    addKeys<Vec3>(node, "scale", scales, Vec3(1), false);
}

void ChannelWriter::addMorphWeights(const BakedPart& part, int node) {
    if (!part.morphWeights.empty()) {
        add(node, "weights", everyFrame_,
            addFloats(model_, part.morphWeights, 1, BufferTarget::Other));
    }
}

void ChannelWriter::addAppearance(int node) {
    if (figure_.firstFrame > 0) {
        const int times =
            addFloats(model_, std::array{0.F, seconds_.front()}, 1, BufferTarget::Other);
        const int sizes =
            addFloats(model_, std::array<float, 6>{0, 0, 0, 1, 1, 1}, 3, BufferTarget::Other);
        add(node, "scale", times, sizes, "STEP");
    }
}

} // namespace populace::writers
