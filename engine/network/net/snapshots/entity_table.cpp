#include "net/snapshots/entity_table.h"

#include "net/snapshots/delta_encoding.h"

#include <atomic>

namespace populace::net {
namespace {

// A packed delta has its length in the low bits, and above them its code, if that fits.
constexpr unsigned lengthBits = 14;
constexpr std::uint64_t lengthMask = (1U << lengthBits) - 1;
static_assert(8 * maxExtraBytes + 70 * std::size_t{EntityState::FieldCount} < lengthMask);

std::uint64_t packDelta(const EntityState& entity, const EntityState& expected) {
    BitCounter counter;
    writeDelta(counter, entity, expected);
    return counter.first << lengthBits | counter.count;
}

} // namespace

void EntityTable::add(EntityKey key, const Vec3& position, EntityState entity) {
    keys.push_back(key);
    positions.push_back(onGround(position));
    states.push_back(std::move(entity));
}

void EntityTable::update(const std::shared_ptr<const Frame>& frame, Inhabitant agents) {
    // A departure is repeated for this long, since any one packet may be lost.
    constexpr Tick leaveRepeatTicks = 2 * ticksPerSecond;
    if (frame_ == frame) {
        return;
    }
    if (frame_) {
        keepWhatWasSent();
    }
    frame_ = frame;
    ++version_;
    keys.clear();
    positions.clear();
    states.clear();
    const std::vector<Figure>& figures = frame->figures;
    agents_ = 0;
    lastPresent_.resize(figures.size(), -leaveRepeatTicks);
    auto activity = frame->activities.begin();
    for (Inhabitant one = 0; one < figures.size(); ++one) {
        const bool acts = activity != frame->activities.end() && activity->agent == one;
        if (figures[one].mode != Mode::Absent) {
            lastPresent_[one] = frame->tick;
        }
        if (frame->tick - lastPresent_[one] < leaveRepeatTicks) {
            agents_ += one < agents ? 1 : 0;
            add(keyOf(EntityKind::Figure, one), figures[one].position,
                entityStateOf(figures[one], acts ? &*activity : nullptr));
        }
        activity += acts ? 1 : 0;
    }
    for (std::size_t i = 0; const PropPose& prop : frame->props) {
        add(keyOf(EntityKind::Prop, i++),
            prop.holder == nobody ? prop.position : figures[prop.holder].position,
            entityStateOf(prop));
    }
    for (std::size_t i = 0; const BodyPose& body : frame->dynamics.bodies) {
        add(keyOf(EntityKind::Body, i++), body.centre, entityStateOf(body));
    }
    for (std::size_t i = 0; const FoodPellet& pellet : frame->dynamics.food) {
        add(keyOf(EntityKind::Food, i++), pellet.position, entityStateOf(pellet));
    }
    for (std::size_t i = 0; const auto& string : frame->dynamics.strings) {
        add(keyOf(EntityKind::String, i++), string[0], entityStateOf(string));
    }
    wasSent_.assign(keys.size(), 0);
}

void EntityTable::keepWhatWasSent() {
    SentFrame& kept = history_[version_ % history_.size()];
    kept.version = version_;
    kept.tick = tick();
    kept.states.clear();
    for (std::size_t row = 0; row < keys.size(); ++row) {
        if (wasSent_[row] != 0) {
            kept.slots[keys[row]] = static_cast<std::uint32_t>(kept.states.size());
            kept.states.push_back(std::move(states[row]));
        }
    }
    for (SentFrame& earlier : history_) {
        earlier.deltas.assign(earlier.states.size(), 0);
    }
}

EntityState EntityTable::expectedState(std::uint32_t row, Version baseline) const {
    const SentFrame& earlier = history_[baseline % history_.size()];
    return baseline == 0
               ? EntityState()
               : extrapolate(earlier.states[earlier.slots.at(keys[row])], tick() - earlier.tick);
}

/// Two threads may both encode a delta, but they store the same value.
std::uint64_t EntityTable::packedDelta(std::uint32_t row, Version baseline) const {
    if (baseline == 0) {
        return packDelta(states[row], {});
    }
    const SentFrame& earlier = history_[baseline % history_.size()];
    const std::atomic_ref shared(earlier.deltas[earlier.slots.at(keys[row])]);
    std::uint64_t packed = shared.load(std::memory_order_relaxed);
    if (packed == 0) {
        packed = packDelta(states[row], expectedState(row, baseline));
        shared.store(packed, std::memory_order_relaxed);
    }
    return packed;
}

std::size_t EntityTable::bitsOfDelta(std::uint32_t row, Version baseline) const {
    return packedDelta(row, baseline) & lengthMask;
}

void EntityTable::writeRow(BitWriter& writer, std::uint32_t row, Version baseline) const {
    const std::uint64_t packed = packedDelta(row, baseline);
    if (const auto length = static_cast<unsigned>(packed & lengthMask); length <= 64 - lengthBits) {
        writer.put(packed >> lengthBits, length);
    } else {
        writeDelta(writer, states[row], expectedState(row, baseline));
    }
    if (const std::atomic_ref sent(wasSent_[row]); sent.load(std::memory_order_relaxed) == 0) {
        sent.store(1, std::memory_order_relaxed);
    }
}

} // namespace populace::net
