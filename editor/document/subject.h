#pragma once

#include "document/document.h"
#include "schema/path.h"

namespace populace {

/// The selected thing's values, with those that it inherits. For a population's member these are
/// its tweak's. A subject is only good until the document next changes.
class Subject {
public:
    Subject(const Document& document, const Selection& selection);

    const Schema& schema() const { return schema_; }
    /// Whether a top-level row is for the author to see.
    bool shows(const Property& property) const;

    /// Each is null where there is no such value.
    const Value* own(const Path& path) const;
    const Value* inherited(const Path& path) const;
    /// Its own, else its species', else the default.
    std::optional<Value> effective(const Property& property, const Path& path) const;

    /// Sets a value, or with none goes back to the inherited one.
    Transaction change(const Path& path, const std::optional<Value>& value) const;

private:
    void adoptInherited(Record& record, const Path& path) const;

    const Document& document_;
    Selection selection_;
    const Schema& schema_;
    Path prefix_; ///< To the tweak, in the population's record.
    Record record_;
    const Record* species_ = nullptr;
};

} // namespace populace
