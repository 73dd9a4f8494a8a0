#pragma once

#include "document/selection.h"
#include "schema/property_path.h"
#include "world/transaction.h"

namespace populace {

/// An editable copy of a selected entity's values, with those that it inherits. For a population's
/// member they are the values of its tweak. Setting a value does not change the world until the
/// result of `transactionFor` is applied.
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
    /// The entity's own value, else its species' value, else the default.
    const Value* effective(const Property& property, const PropertyPath& path) const;

    /// Passing no value resets the property to the inherited one.
    void set(const PropertyPath& path, const std::optional<Value>& value);

private:
    void copyInherited(Record& record, const PropertyPath& path) const;
    void keepEmptyList(Record& record, const PropertyPath& item) const;

    Selection selection_;
    SharedRecord own_;
    SharedRecord inheritedValues_; ///< Null without a species.
};

using EditTargets = std::vector<EditTarget>;

EditTargets editTargetsOf(const World& world, std::span<const Selection> selections);
EditTarget editTargetOf(const World& world, const Selection& selection);

/// The transaction that writes the targets back. Those that the world no longer has are skipped.
Transaction transactionFor(const World& world, std::span<const EditTarget> editTargets,
                           std::string name);

/// Sets one value on all the selections. `verb` names the undo step, with a description of the
/// selection in place of its `{}`.
Transaction setValue(const World& world, std::span<const Selection> selections,
                     const PropertyPath& path, const std::optional<Value>& value,
                     const std::string& verb);

/// One property's value across several edit targets, for multi-selection editing.
struct CommonValue {
    std::optional<Value> value; ///< The last target's value.
    /// Whether the values differ. A point has one flag for each component; other types set all
    /// three alike.
    std::array<bool, 3> differs{};
    bool own = false;       ///< Some set it themselves.
    bool inherited = false; ///< Some inherit it from a species.
    std::string guess;      ///< What stands in for it, while there is no value.

    bool mixed() const { return differs[0] || differs[1] || differs[2]; }
};

CommonValue commonValueOf(std::span<const EditTarget> editTargets, const Property& property,
                          const PropertyPath& path);

} // namespace populace
