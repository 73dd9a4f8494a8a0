#include "formats/models/tracks.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace populace::models {
namespace {

/// Keys are stored in single precision, so a frame that falls on one may seem to be before it.
constexpr double keyTolerance = 1e-4;

std::array<const Channel*, 4> channelsOf(const Track& track) {
    return {&track.translation, &track.rotation, &track.scale, &track.weights};
}

/// A key's value, or with an `offset` of -1 or 1 a cubic key's in- or out-tangent.
std::span<const float> keyOf(const Channel& channel, std::size_t key, int offset = 0) {
    const std::size_t stride = channel.values.size() / channel.times.size();
    const bool cubic = channel.interpolation == Interpolation::Cubic;
    const std::size_t width = cubic ? stride / 3 : stride;
    return std::span(channel.values)
        .subspan(key * stride + (cubic ? static_cast<std::size_t>(1 + offset) * width : 0), width);
}

FrameBlend keysAround(const Channel& channel, double seconds) {
    const std::vector<double>& times = channel.times;
    const bool stepped = channel.interpolation == Interpolation::Step;
    const auto next = static_cast<std::size_t>(
        std::ranges::upper_bound(times, seconds + (stepped ? keyTolerance : 0)) - times.begin());
    const std::size_t last = std::max<std::size_t>(next, 1) - 1;
    if (stepped || next == 0 || next == times.size()) {
        return {last, last};
    }
    return {last, next, static_cast<float>((seconds - times[last]) / (times[next] - times[last]))};
}

Vec3 vectorAt(const Channel& channel, double seconds) {
    Vec3 vector(0);
    sampleChannel(channel, seconds, {glm::value_ptr(vector), 3});
    return vector;
}

Quat rotationAt(const Channel& channel, double seconds) {
    const auto rotationOf = [](std::span<const float> key) {
        return glm::normalize(Quat(key[3], key[0], key[1], key[2]));
    };
    if (channel.interpolation == Interpolation::Cubic) {
        std::array<float, 4> numbers{};
        sampleChannel(channel, seconds, numbers);
        return rotationOf(numbers);
    }
    const auto [from, to, fraction] = keysAround(channel, seconds);
    return glm::normalize(
        glm::slerp(rotationOf(keyOf(channel, from)), rotationOf(keyOf(channel, to)), fraction));
}

double medianGap(std::span<const double> times) {
    std::vector<double> gaps;
    for (std::size_t i = 1; i < times.size(); ++i) {
        gaps.push_back(times[i] - times[i - 1]);
    }
    std::ranges::sort(gaps);
    return gaps[(gaps.size() - 1) / 2];
}

} // namespace

void sampleChannel(const Channel& channel, double seconds, std::span<float> numbers) {
    const auto [from, to, t] = keysAround(channel, seconds);
    const std::span<const float> start = keyOf(channel, from);
    const std::span<const float> end = keyOf(channel, to);
    const auto gap = static_cast<float>(channel.times[to] - channel.times[from]);
    for (std::size_t i = 0; i < std::min(numbers.size(), start.size()); ++i) {
        if (channel.interpolation == Interpolation::Cubic) { // A Hermite spline.
            const float tangents =
                (1 - t) * keyOf(channel, from, 1)[i] - t * keyOf(channel, to, -1)[i];
            numbers[i] =
                glm::mix(start[i], end[i], t * t * (3 - 2 * t)) + gap * t * (1 - t) * tangents;
        } else {
            numbers[i] = glm::mix(start[i], end[i], t);
        }
    }
}

glm::mat4 transformAt(const Track& track, double seconds, const glm::mat4& saved) {
    const glm::mat3 axes(saved);
    const Vec3 size = Vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])) *
                      (glm::determinant(axes) < 0 ? -1.F : 1.F);
    glm::mat4 result(axes);
    if (!track.rotation.times.empty() || !track.scale.times.empty()) {
        const glm::mat4 savedTurn =
            size.x * size.y * size.z != 0 ? glm::scale(result, 1.F / size) : glm::mat4(1);
        result = glm::scale(track.rotation.times.empty()
                                ? savedTurn
                                : glm::mat4_cast(rotationAt(track.rotation, seconds)),
                            track.scale.times.empty() ? size : vectorAt(track.scale, seconds));
    }
    result[3] = track.translation.times.empty()
                    ? saved[3]
                    : glm::vec4(vectorAt(track.translation, seconds), 1);
    return result;
}

bool moves(const Track& track, const glm::mat4& saved) {
    const auto differsAt = [&](double seconds) {
        const glm::mat4 now = transformAt(track, seconds, saved);
        return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int column) {
            return glm::distance(now[column], saved[column]) > 1e-4F * glm::length(saved[column]);
        });
    };
    return std::ranges::any_of(channelsOf(track), [&](const Channel* channel) {
        return std::ranges::any_of(channel->times, differsAt);
    });
}

std::vector<double> stepTimes(const Track& track) {
    std::vector<double> times;
    for (const Channel* channel : channelsOf(track)) {
        for (std::size_t key = 1;
             channel->interpolation == Interpolation::Step && key < channel->times.size(); ++key) {
            if (!std::ranges::equal(keyOf(*channel, key - 1), keyOf(*channel, key))) {
                times.push_back(channel->times[key] - keyTolerance);
            }
        }
    }
    return times;
}

Timing timingOf(std::span<const Track* const> tracks) {
    Timing timing;
    std::size_t most = 0;
    for (const Track* track : tracks) {
        for (const Channel* channel : channelsOf(*track)) {
            // What does not move often has a lone key at time 0.
            const std::vector<double>& times = channel->times;
            if (times.size() < 2) {
                continue;
            }
            timing.start = most == 0 ? times.front() : std::min(timing.start, times.front());
            timing.end = most == 0 ? times.back() : std::max(timing.end, times.back());
            timing.curved = timing.curved || channel->interpolation == Interpolation::Cubic;
            if (times.size() > most) {
                most = times.size();
                timing.step = medianGap(times);
            }
        }
    }
    return timing;
}

} // namespace populace::models
