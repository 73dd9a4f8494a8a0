#pragma once

#include "net/snapshots/bits.h"
#include "net/snapshots/by_entity.h"

namespace populace::net {

/// A frame as quantized entity states, built once for all clients. It also keeps what was sent of
/// the last few frames, which are the clients' baselines. A delta is encoded once, and shared by
/// all clients that have the same baseline.
///
/// Between two updates, several threads may call its const functions.
class EntityTable {
public:
    /// Counts the frames that the table has held, from 1.
    using Version = std::uint32_t;

    /// The first `agents` of the frame's figures are agents. Passing the same frame again does
    /// nothing.
    void update(const std::shared_ptr<const Frame>& frame, Inhabitant agents);
    /// Call it when figures get other indices.
    void forgetDepartures() { lastPresent_.clear(); }

    Tick tick() const { return frame_->tick; }
    Version version() const { return version_; }
    /// The rows up to this are agents. Those from it on are sent however far they are.
    std::size_t agents() const { return agents_; }

    /// Whether the entities that were sent of that version can still be baselines.
    bool remembers(Version version) const {
        return version != 0 && history_[version % history_.size()].version == version;
    }
    // The baseline is a remembered version in which the row's entity was sent, or 0 for none.
    std::size_t bitsOfDelta(std::uint32_t row, Version baseline) const;
    void writeRow(BitWriter& writer, std::uint32_t row, Version baseline) const;

    // One row for each entity.
    std::vector<EntityKey> keys;
    std::vector<Vec2> positions;
    std::vector<EntityState> states;

private:
    /// The entities of an earlier frame that were sent to anyone.
    struct SentFrame {
        Version version = 0;
        Tick tick = 0;
        ByEntity<std::uint32_t> slots;
        std::vector<EntityState> states;
        /// From each state to the present one, packed. Zero until it is first needed.
        mutable std::vector<std::uint64_t> deltas;
    };

    void add(EntityKey key, const Vec3& position, EntityState entity);
    void keepWhatWasSent();
    EntityState expectedState(std::uint32_t row, Version baseline) const;
    std::uint64_t packedDelta(std::uint32_t row, Version baseline) const;

    std::shared_ptr<const Frame> frame_;
    Version version_ = 0;
    std::size_t agents_ = 0;
    std::vector<Tick> lastPresent_;             ///< For each figure.
    mutable std::vector<std::uint8_t> wasSent_; ///< For each row.
    std::array<SentFrame, 32> history_;
};

} // namespace populace::net
