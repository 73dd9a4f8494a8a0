#pragma once

#include "document/selection.h"
#include "schema/path.h"
#include "world/transaction.h"

namespace populace {

/// A selected thing's values, with those that it inherits. For a population's member these are its
/// tweak's. It is a copy: setting a value changes no world until `transactionFor` is applied.
class EditTarget {
public:
    EditTarget(const Selection& selection, SharedRecord own, SharedRecord inheritedValues)
        : selection_(selection), own_(std::move(own)),
          inheritedValues_(std::move(inheritedValues)) {}

    const Selection& selection() const { return selection_; }
    const SharedRecord& record() const { return own_; }
    const Schema& schema() const;

    /// Each is null where there is no such value.
    const Value* own(const PropertyPath& path) const { return valueAt(*own_, path); }
    const Value* inherited(const PropertyPath& path) const;
    /// Its own, else its species', else the default.
    const Value* effective(const Property& property, const PropertyPath& path) const;

    /// With no value, it goes back to the inherited one.
    void set(const PropertyPath& path, const std::optional<Value>& value);

private:
    void copyInherited(Record& record, const PropertyPath& path) const;

    Selection selection_;
    SharedRecord own_;
    SharedRecord inheritedValues_; ///< Null without a species.
};

using EditTargets = std::vector<EditTarget>;

EditTargets editTargetsOf(const World& world, std::span<const Selection> selections);
EditTarget editTargetOf(const World& world, const Selection& selection);

/// Writes subjects back. Any that the world no longer has is left out.
Transaction transactionFor(const World& world, std::span<const EditTarget> editTargets,
                           std::string name);

/// Gives them all one value. The step is named by `verb`, with what they are in place of its `{}`.
Transaction setValue(const World& world, std::span<const Selection> selections,
                     const PropertyPath& path, const std::optional<Value>& value,
                     const std::string& verb);

/// What several subjects have for one property.
struct CommonValue {
    std::optional<Value> value; ///< The last one's.
    /// Whether they differ: for a point in each of its numbers, and otherwise in all three alike.
    std::array<bool, 3> differs{};
    bool own = false;       ///< Some set it themselves.
    bool inherited = false; ///< Some have it from a species.

    bool mixed() const { return differs[0] || differs[1] || differs[2]; }
};

CommonValue commonValueOf(std::span<const EditTarget> editTargets, const Property& property,
                          const PropertyPath& path);

} // namespace populace
