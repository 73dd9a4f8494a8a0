#pragma once

#include "schema/property.h"
#include "storage/comments.h"

// How comments travel from a file's lines, through its nodes, to the fields of records.

namespace populace {

struct Node;

/// All that an author wrote round one key, or one item of a list. Every `Remark` is one of these:
/// the document only carries the pointer from the reader to the writer.
struct Margin : Remark {
    struct Item {
        std::string text; ///< The item as it was written, to know it by after the list is edited.
        std::shared_ptr<const Remark> remark;
    };

    std::vector<std::string> within;
    std::vector<std::string> below;
    /// One for each item of a list of plain values, if any of them has a comment.
    std::vector<Item> items;
};

using SharedRemark = std::shared_ptr<const Remark>;

/// An empty one for null.
const Margin& marginOf(const Remark* remark);

/// Hands a file's comments to its keys and items, which must ask in the order of the file.
class MarginDealer {
public:
    explicit MarginDealer(std::vector<Comment> comments) : comments_(std::move(comments)) {}

    /// Those of the line, and any of earlier lines that nothing has asked for.
    SharedRemark takeThrough(int line);
    /// The same, less those beside and below the line.
    SharedRemark takeAbove(int line);

private:
    SharedRemark take(int line, Comment::Place last);

    std::vector<Comment> comments_;
    std::size_t next_ = 0;
};

/// The comments of both. Where both have one beside, the first one's goes above.
SharedRemark joined(const SharedRemark& first, const SharedRemark& second);

/// Every comment on a node and inside it, as lines above.
SharedRemark gathered(const Node& node);

/// For the field whose value was read from the node, with the comments that its parts cannot hold.
SharedRemark remarkFor(const Node& node, const Value& value);

/// A list's item has no key, so its comments go to the field that is written first.
void giveItemRemark(const Node& item, const Schema* schema, Record& record);

/// The remark of each item of a list that may have been edited since it was read.
std::vector<const Remark*> remarksOfItems(const Margin& margin, const List& items);

} // namespace populace
