#pragma once

#include "schema/property.h"
#include "storage/comments.h"

// How comments travel from a file's lines, through its nodes, to the fields of records.

namespace populace {

struct Node;

using SharedRemark = std::shared_ptr<const Remark>;

/// An empty one for null.
const Remark& orEmpty(const Remark* remark);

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
std::vector<const Remark*> remarksOfItems(const Remark& whole, const List& items);

} // namespace populace
