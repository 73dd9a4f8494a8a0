#include "net/snapshots/replica.h"

namespace populace::net {
namespace {

/// A thing is moved on for at most so long, and forgotten after so long.
constexpr Tick longestGuess = 3 * ticksPerSecond / 2;
constexpr Tick longestMemory = 4 * ticksPerSecond;

} // namespace

const Replica::Received* Replica::received(std::uint32_t sequence) const {
    const Received& slot = history_[sequence % history_.size()];
    return slot.sequence == sequence ? &slot : nullptr;
}

bool Replica::take(const Glimpse& glimpse) {
    if (glimpse.cast != receipt_.cast || glimpse.sequence + baselineWindow <= receipt_.newest) {
        return true;
    }
    BitReader reader{glimpse.bits};
    Received packet{glimpse.sequence, glimpse.tick};
    reader.sound = glimpse.tick >= 0 && glimpse.sequence != 0;
    for (Key next = 0; packet.things.size() < glimpse.count && reader.sound;) {
        const Key key = next + getNumber(reader, gapOrder);
        reader.sound = reader.sound && key >= next && key < keyOf(Subject::String, 0xffffff);
        Sighting expected;
        if (const std::uint32_t age = getNumber(reader, ageOrder); age > 0) {
            const Received* baseline = received(glimpse.sequence - age);
            if (baseline == nullptr) {
                return reader.sound;
            }
            const auto known = std::ranges::equal_range(baseline->things, key, {},
                                                        &std::pair<Key, Sighting>::first);
            if (known.empty()) {
                return false;
            }
            expected = expectedOf(known.front().second, glimpse.tick - baseline->tick);
        }
        packet.things.emplace_back(key, getDifference(reader, std::move(expected)));
        next = key + 1;
    }
    if (!reader.sound) {
        return false;
    }
    counts_.updates += glimpse.count;
    counts_.bits += reader.count;
    if (glimpse.sequence > newest_.sequence) {
        counts_.snapshots += glimpse.tick != newest_.tick || newest_.sequence == 0 ? 1 : 0;
        (newest_ = glimpse).bits.clear();
    }
    keep(std::move(packet));
    return true;
}

void Replica::keep(Received packet) {
    if (packet.sequence > receipt_.newest) {
        const std::uint32_t ahead =
            packet.sequence - std::exchange(receipt_.newest, packet.sequence);
        receipt_.earlier = ahead < 32 ? receipt_.earlier << ahead : 0;
    }
    if (const std::uint32_t back = receipt_.newest - packet.sequence; back < 32) {
        receipt_.earlier |= 1U << back;
    }
    history_[packet.sequence % history_.size()] = std::move(packet);
}

Frame Replica::frame(Inhabitant agents, std::size_t figures) const {
    struct Seen {
        Key key;
        Tick age;
        const Sighting* sighting;
    };
    std::vector<Seen> latest;
    std::vector<bool> figuresSeen(figures);
    for (std::uint32_t back = 0; back < history_.size(); ++back) {
        const Received* packet = received(newest_.sequence - back);
        if (packet == nullptr || newest_.tick - packet->tick > longestMemory) {
            continue;
        }
        for (const auto& [key, sighting] : packet->things) {
            if (key >= figures || !figuresSeen[key]) {
                latest.push_back({key, newest_.tick - packet->tick, &sighting});
            }
            if (key < figures) {
                figuresSeen[key] = true;
            }
        }
    }
    std::ranges::stable_sort(latest, {}, &Seen::key);
    latest.erase(std::ranges::unique(latest, {}, &Seen::key).begin(), latest.end());

    Frame frame{newest_.tick, std::vector<Figure>(figures, {.mode = Mode::Absent})};
    frame.dynamics.seconds = secondsAt(frame.tick);
    for (const auto& [key, age, sighting] : latest) {
        const float distance = glm::length(onGround(sighting->position() - newest_.position));
        if (key >= agents || age < longestGuess || distance < newest_.range) {
            addTo(frame, key, *sighting,
                  static_cast<float>(std::clamp(age, 0, longestGuess)) * tickSeconds);
        }
    }
    std::ranges::stable_sort(frame.props, {}, &PropPose::id);
    std::ranges::stable_sort(frame.dynamics.bodies, {}, &BodyPose::id);
    return frame;
}

} // namespace populace::net
