#pragma once

#include "schema/property.h"
#include "storage/comments.h"

// Carries comments from a file's lines, through its nodes, to the fields of records.

namespace populace {

struct Node;

using SharedComments = std::shared_ptr<const Comments>;

/// Returns an empty set of comments for null.
const Comments& orEmpty(const Comments* attached);

/// Hands a file's comments to its keys and items, which must ask in the order of the file.
class CommentQueue {
public:
    explicit CommentQueue(std::vector<Comment> comments) : comments_(std::move(comments)) {}

    /// Takes the comments of this line, and any left over from earlier lines.
    SharedComments takeThrough(int line);
    /// The same, without those beside and below the line.
    SharedComments takeAbove(int line);

private:
    SharedComments take(int line, Comment::Place last);

    std::vector<Comment> comments_;
    std::size_t next_ = 0;
};

/// Merges two sets of comments. If both have one beside the line, the first one's moves above it.
SharedComments mergeComments(const SharedComments& first, const SharedComments& second);

/// Every comment on a node and inside it, as lines above.
SharedComments collectComments(const Node& node);

/// The comments for the field that was read from `node`, including those that its parts cannot
/// hold.
SharedComments commentsFor(const Node& node, const Value& value);

/// A list's item has no key, so its comments go to the field that is written first.
void attachItemComments(const Node& item, const Schema* schema, Record& record);

/// Matches comments to the items of a list that may have been edited since it was read.
std::vector<const Comments*> commentsOfItems(const Comments& whole, const List& items);

} // namespace populace
