#pragma once

#include "schema/catalogue.h"
#include "storage/yaml_tree.h"

#include <map>

namespace populace {

/// Turns nodes into valid records by their schemas, and collects all that is wrong with them.
class RecordReader {
public:
    /// Each referenced id, with the place of its first use.
    using References = std::map<std::pair<const Property*, std::string>, SourceLocation>;

    explicit RecordReader(const Catalogue& catalogue) : catalogue_(catalogue) {}

    /// Reads a record, leaving out each invalid value.
    Record read(const Schema& schema, const Node& node);
    void report(Diagnostic diagnostic);

    const References& references() const { return references_; }
    /// In order of their lines.
    Diagnostics diagnostics() const;

private:
    std::optional<Value> readValue(const Property& property, const Node& node);
    std::optional<Value> readItem(const Property& property, const Node& node);
    std::optional<Value> readExtension(const Property& property, const Node& node);

    const Catalogue& catalogue_;
    Diagnostics diagnostics_;
    References references_;
};

} // namespace populace
