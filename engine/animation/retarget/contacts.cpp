#include "retarget/contacts.h"

namespace populace {
namespace {

constexpr double speedWindow = 0.1;     ///< Seconds over which speed is measured, to ignore jitter.
constexpr float maxPlantedSpeed = 0.3F; ///< Leg lengths a second.
constexpr double minLiftSeconds = 0.1;  ///< A shorter lift is a jolt, not a step.

} // namespace

std::vector<FootContact> findContacts(const AnklePath& ankle, double frameTime, float legLength) {
    const auto ahead = static_cast<std::size_t>(std::max(std::round(speedWindow / frameTime), 1.0));
    const float furthest =
        maxPlantedSpeed * legLength * static_cast<float>(static_cast<double>(ahead) * frameTime);
    std::vector<FootContact> contacts;
    for (std::size_t frame = 0; frame + ahead < ankle.size(); ++frame) {
        if (glm::distance(ankle[frame], ankle[frame + ahead]) < furthest) {
            const double from = static_cast<double>(frame) * frameTime;
            if (contacts.empty() || from > contacts.back().to + minLiftSeconds + frameTime / 2) {
                contacts.push_back({from});
            }
            contacts.back().to = static_cast<double>(frame + ahead) * frameTime;
        }
    }
    return contacts;
}

std::vector<FrameRange> rangesOf(const std::vector<bool>& marked) {
    std::vector<FrameRange> ranges;
    for (std::size_t frame = 0; frame < marked.size(); ++frame) {
        if (marked[frame]) {
            if (frame == 0 || !marked[frame - 1]) {
                ranges.push_back({frame});
            }
            ranges.back().end = frame + 1;
        }
    }
    return ranges;
}

void fillGaps(std::vector<bool>& marked, std::size_t longest) {
    const std::vector<FrameRange> ranges = rangesOf(marked);
    for (std::size_t i = 1; i < ranges.size(); ++i) {
        for (std::size_t frame = ranges[i - 1].end;
             frame < ranges[i].first && ranges[i].first - ranges[i - 1].end <= longest; ++frame) {
            marked[frame] = true;
        }
    }
}

std::vector<FrameRange> framesOf(std::span<const FootContact> contacts, double frameTime,
                                 std::size_t frames) {
    const auto nearest = [&](double frame) {
        return static_cast<std::size_t>(
            std::clamp(std::round(frame), 0.0, static_cast<double>(frames)));
    };
    std::vector<bool> covered(frames);
    for (const auto& [from, to] : contacts) {
        if (from <= to) {
            for (auto frame = nearest(from / frameTime); frame < nearest(to / frameTime + 1);) {
                covered[frame++] = true;
            }
        }
    }
    return rangesOf(covered);
}

} // namespace populace
