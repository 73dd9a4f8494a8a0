#include "tracks.h"

#include <assimp/scene.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <set>

namespace populace::models {
namespace {

glm::vec3 valueOf(const aiVectorKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z};
}

glm::quat valueOf(const aiQuatKey& key) {
    return glm::normalize(glm::quat(key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z));
}

glm::vec3 blend(const glm::vec3& from, const glm::vec3& to, float share) {
    return glm::mix(from, to, share);
}

glm::quat blend(const glm::quat& from, const glm::quat& to, float share) {
    return glm::normalize(glm::slerp(from, to, share));
}

/// The first and last keys hold beyond their times.
template <class Key>
auto valueAt(const Key* keys, unsigned count, double tick) {
    const Key* next = std::ranges::upper_bound(keys, keys + count, tick, {}, &Key::mTime);
    if (next == keys || next == keys + count) {
        return valueOf(next == keys ? *keys : keys[count - 1]);
    }
    const Key* last = next - 1;
    return blend(valueOf(*last), valueOf(*next),
                 static_cast<float>((tick - last->mTime) / (next->mTime - last->mTime)));
}

template <class Key>
std::vector<double> timesOf(const Key* keys, unsigned count) {
    std::vector<double> times;
    for (const Key& key : std::span(keys, count)) {
        if (std::isfinite(key.mTime) && (times.empty() || key.mTime > times.back())) {
            times.push_back(key.mTime);
        }
    }
    return times;
}

double medianGap(std::span<const double> times) {
    std::vector<double> gaps;
    for (std::size_t i = 1; i < times.size(); ++i) {
        gaps.push_back(times[i] - times[i - 1]);
    }
    std::ranges::sort(gaps);
    return gaps[(gaps.size() - 1) / 2];
}

/// A mocap studio's scene also has props and camera targets. The figure is the root's branch in
/// which most nodes move, without nodes that move in isolation.
std::vector<bool> mainFigureOf(std::vector<bool> animated, const Nodes& nodes) {
    std::vector<std::size_t> within(animated.begin(), animated.end());
    for (std::size_t node = nodes.size() - 1; node > 0; --node) {
        within[nodes[node].parent] += within[node];
    }
    if (animated.front() || within.front() == 0) {
        return animated;
    }
    const auto branch = static_cast<std::size_t>(
        std::max_element(within.begin() + 1, within.end()) - within.begin());
    std::vector<bool> inBranch(nodes.size());
    std::vector<bool> carried(nodes.size());
    std::vector<bool> figure(nodes.size());
    for (std::size_t node = branch; node < nodes.size(); ++node) {
        const std::size_t parent = nodes[node].parent;
        inBranch[node] = node == branch || inBranch[parent];
        carried[node] = animated[parent] || carried[parent];
        figure[node] = animated[node] && inBranch[node] && (carried[node] || within[node] > 1);
    }
    return std::ranges::count(figure, true) > 0 ? figure : animated;
}

} // namespace

Tracks findTracks(const aiAnimation& animation, const Nodes& nodes) {
    const NodeNames named = nameNodes(nodes);
    Tracks tracks(nodes.size());
    for (const aiNodeAnim* track : std::span(animation.mChannels, animation.mNumChannels)) {
        if (const auto node = track != nullptr ? named.find(track->mNodeName.C_Str()) : named.end();
            node != named.end()) {
            tracks[node->second] = track;
        }
    }
    return tracks;
}

std::vector<bool> findAnimated(const aiScene& scene, const Nodes& nodes) {
    std::set<std::string_view> camerasAndLights;
    for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
        camerasAndLights.insert(camera->mName.C_Str());
    }
    for (const aiLight* light : std::span(scene.mLights, scene.mNumLights)) {
        camerasAndLights.insert(light->mName.C_Str());
    }
    std::set<std::string_view> moved;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        const Tracks tracks = findTracks(*animation, nodes);
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            if (tracks[node] != nullptr && !camerasAndLights.contains(nodes[node].owner())) {
                moved.insert(nodes[node].owner());
            }
        }
    }
    std::vector<bool> animated(nodes.size());
    for (const auto& [name, node] : nameNodes(nodes)) {
        animated[node] = moved.contains(name);
    }
    return mainFigureOf(std::move(animated), nodes);
}

Timing timingOf(const Tracks& tracks) {
    Timing timing;
    std::size_t most = 0;
    for (const aiNodeAnim* track : tracks) {
        if (track == nullptr) {
            continue;
        }
        for (const auto& times : {timesOf(track->mPositionKeys, track->mNumPositionKeys),
                                  timesOf(track->mRotationKeys, track->mNumRotationKeys),
                                  timesOf(track->mScalingKeys, track->mNumScalingKeys)}) {
            // Assimp makes up a lone key at time 0 for what does not move.
            if (times.size() < 2) {
                continue;
            }
            timing.start = most == 0 ? times.front() : std::min(timing.start, times.front());
            timing.end = most == 0 ? times.back() : std::max(timing.end, times.back());
            if (times.size() > most) {
                most = times.size();
                timing.step = medianGap(times);
            }
        }
    }
    return timing;
}

glm::mat4 transformAt(const aiNodeAnim& track, double tick, const glm::mat4& saved) {
    const glm::mat3 axes(saved);
    const glm::vec3 size =
        glm::vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])) *
        (glm::determinant(axes) < 0 ? -1.F : 1.F);
    const glm::mat4 turn =
        track.mNumRotationKeys > 0
            ? glm::mat4_cast(valueAt(track.mRotationKeys, track.mNumRotationKeys, tick))
            : glm::scale(glm::mat4(axes), 1.F / size);
    glm::mat4 result = glm::scale(
        turn, track.mNumScalingKeys > 0 ? valueAt(track.mScalingKeys, track.mNumScalingKeys, tick)
                                        : size);
    result[3] = track.mNumPositionKeys > 0
                    ? glm::vec4(valueAt(track.mPositionKeys, track.mNumPositionKeys, tick), 1)
                    : saved[3];
    return result;
}

} // namespace populace::models
