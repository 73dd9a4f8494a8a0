#pragma once

#include "schema/catalogue.h"
#include "storage/anchor_restorer.h"

#include <functional>

namespace populace {

/// Writes records as YAML. Keys come in their schema's order and groups go on one line, so the
/// same record always gives the same bytes, and one change alters one line.
class RecordWriter {
public:
    explicit RecordWriter(const Catalogue& catalogue)
        : catalogue_(catalogue), anchors_(catalogue) {}

    /// The first line of a file. `root` is what that file shared, or null.
    void writeVersion(std::shared_ptr<const Comments> attached, const Sharing* root);
    /// One top-level line, with its comments.
    void writeLine(std::string_view content, const Comments* attached);
    /// Each of the record's keys, at the top level. `sharing` is what its file shared in it, or
    /// null.
    void writeKeys(const Schema& schema, const Record& record, const Sharing* sharing);
    /// A top-level list, whose items `writeItems` writes.
    void writeList(const std::string& key, const Comments* attached,
                   const std::function<void()>& writeItems);
    /// The same for a list that has an anchor or is an alias, or whose key does.
    void writeSharedList(Field list, const Sharing::Part& part,
                         const std::function<void()>& writeItems);
    void writeItem(const Schema& schema, const Record& record, const Sharing* sharing);

    std::string take() { return std::move(text_); }

private:
    /// A field with its row, which is null where a plugin is missing.
    struct Entry {
        const Field* field = nullptr;
        const Property* property = nullptr;
    };

    static std::vector<Entry> inOrder(const Schema* schema, const Record& record);
    const Schema* membersOf(const Property* property, const Record& record) const;
    std::string flow(const Schema* schema, const Record& record) const;
    std::string flow(const Property* property, const Value& value) const;

    void writeComments(const std::vector<std::string>& lines, std::size_t indent);
    void line(std::string_view lead, std::string_view content, const Comments* attached);
    void endValue(const Comments* attached, std::size_t indent, bool inText = false);
    void block(const Schema* schema, const Record& record, std::string lead,
               std::string_view anchor = {});
    void entry(const Entry& entry, const std::string& lead, std::string_view itemAnchor);
    void plainItems(const Field& field, std::size_t indent);
    void item(const Schema* schema, const Record& record, std::size_t indent, bool multiline,
              std::string_view marker);

    const Catalogue& catalogue_;
    AnchorRestorer anchors_;
    std::string text_;
};

} // namespace populace
