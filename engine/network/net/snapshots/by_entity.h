#pragma once

#include "net/snapshots/entity_state.h"

namespace populace::net {

/// A value for each entity, stored densely by its kind and index.
template <class Value>
class ByEntity {
public:
    /// Grows to hold the key.
    Value& operator[](EntityKey key) {
        std::vector<Value>& values = byKind_[static_cast<std::size_t>(entityKindOf(key))];
        if (indexOf(key) >= values.size()) {
            values.resize(indexOf(key) + 1);
        }
        return values[indexOf(key)];
    }

    /// The key must have been stored.
    const Value& at(EntityKey key) const {
        return byKind_[static_cast<std::size_t>(entityKindOf(key))].at(indexOf(key));
    }

private:
    std::array<std::vector<Value>, 5> byKind_;
};

} // namespace populace::net
