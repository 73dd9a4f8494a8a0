#pragma once

#include "net/snapshots/entity_state.h"

namespace populace::net {

/// A frame as quantized entity states, built once for all clients.
class EntityTable {
public:
    /// The first `agents` of the frame's figures are agents. Passing the same frame again does
    /// nothing.
    void update(const std::shared_ptr<const Frame>& frame, Inhabitant agents);

    Tick tick() const { return frame_->tick; }
    /// The rows up to this are agents. Those from it on are sent however far they are.
    std::size_t agents() const { return agents_; }

    // One row for each entity.
    std::vector<EntityKey> keys;
    std::vector<Vec2> positions;
    std::vector<EntityState> states;

private:
    void add(EntityKey key, const Vec3& position, EntityState entity);

    std::shared_ptr<const Frame> frame_;
    std::size_t agents_ = 0;
    std::vector<Tick> lastPresent_; ///< For each figure.
};

} // namespace populace::net
