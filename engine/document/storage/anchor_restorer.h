#pragma once

#include "schema/catalogue.h"
#include "storage/anchors.h"

#include <span>

namespace populace {

/// Puts anchors, aliases and merge keys back into the records of one file, which it must be given
/// in the order that they are written. It shares only values that are still equal, so an edited
/// one is written out, and its anchor goes to the first of the others.
class AnchorRestorer {
public:
    explicit AnchorRestorer(const Catalogue& catalogue) : catalogue_(catalogue) {}

    enum class Position : bool { Keyed, ListItem };

    /// Returns the record as it is to be written, which is valid until the next call.
    const Value& restore(const Schema& schema, const Record& record, const Sharing& sharing,
                         Position position);

    /// The same for a top-level list, whose items are restored one by one afterwards.
    const Field& restoreList(Field list, const Sharing::Part& part);

    /// For a part of that record: `&name` to write before it, `*name` to write instead, or nothing.
    std::string_view markerOf(const Value& value) const;
    /// A field's key with its anchor, or its alias, up to the colon.
    std::string keyText(const Field& field) const;

private:
    struct Definition {
        std::string name;
        Value value;
    };

    bool isAlias(const Value& value) const { return markerOf(value).starts_with('*'); }
    bool markAlias(const Value& value, const Sharing& sharing);
    bool markAnchor(const Value& value, const Sharing& sharing);

    void markKey(const Field& field, const Sharing* sharing);
    /// Formats a value on one line. The markers within it go into the text, and are forgotten.
    std::string takeFlowText(const Value& value);

    void restoreValue(Value& value, const Sharing* sharing, const Property* property,
                      Position position);
    void restoreStructure(Value& value, const Sharing& sharing, const Property* property,
                          Position position);
    void restoreMergeKey(Value& groups, const Sharing::Merge& merge,
                         std::span<const Sharing* const> sources, const Schema* schema);
    void restoreItems(List& items, const Sharing& sharing, const Property* property);
    void restoreFields(Record& record, const Sharing& sharing, const Schema* schema,
                       std::span<const Sharing* const> sources);
    /// These two return the anchors that the record then merges.
    std::vector<const Sharing*> mergeOwnAnchor(Record& record, const Sharing& sharing,
                                               Position position) const;
    std::vector<const Sharing*> mergeSources(Record& record, const Sharing& sharing,
                                             Position position) const;
    /// What merging an anchor would supply, if the record has all of those keys.
    std::optional<Record> groupToMerge(const Sharing& source, const Record& record) const;

    const Catalogue& catalogue_;
    Value restored_;
    Field restoredList_;
    std::map<const Value*, std::string> markers_;
    std::map<const Field*, std::string> keyMarkers_;
    std::map<const Sharing*, Definition> definitions_;
    std::map<std::string, int> names_; ///< Those in use, each with the last number put after it.
    std::size_t aliasedValues_ = 0;
    int mergeDepth_ = 0;
};

} // namespace populace
