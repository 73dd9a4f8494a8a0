#pragma once

#include "schema/property.h"
#include "storage/comments.h"

// How comments travel from a file's lines, through its nodes, to the fields of records.

namespace populace {

struct Node;

using SharedComments = std::shared_ptr<const Comments>;

/// An empty one for null.
const Comments& orEmpty(const Comments* attached);

/// Hands a file's comments to its keys and items, which must ask in the order of the file.
class CommentQueue {
public:
    explicit CommentQueue(std::vector<Comment> comments) : comments_(std::move(comments)) {}

    /// Those of the line, and any of earlier lines that nothing has asked for.
    SharedComments takeThrough(int line);
    /// The same, less those beside and below the line.
    SharedComments takeAbove(int line);

private:
    SharedComments take(int line, Comment::Place last);

    std::vector<Comment> comments_;
    std::size_t next_ = 0;
};

/// The comments of both. Where both have one beside, the first one's goes above.
SharedComments mergeComments(const SharedComments& first, const SharedComments& second);

/// Every comment on a node and inside it, as lines above.
SharedComments collectComments(const Node& node);

/// For the field whose value was read from the node, with the comments that its parts cannot hold.
SharedComments commentsFor(const Node& node, const Value& value);

/// A list's item has no key, so its comments go to the field that is written first.
void attachItemComments(const Node& item, const Schema* schema, Record& record);

/// The remark of each item of a list that may have been edited since it was read.
std::vector<const Comments*> commentsOfItems(const Comments& whole, const List& items);

} // namespace populace
