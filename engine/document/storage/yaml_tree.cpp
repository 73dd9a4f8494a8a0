#include "storage/yaml_tree.h"

#include "core/encoding.h"
#include "core/language.h"
#include "core/text.h"
#include "storage/anchors.h"
#include "storage/attach_comments.h"
#include "storage/yaml_escapes.h"
#include "storage/yaml_prescan.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <climits>
#include <map>
#include <sstream>
#include <utility>

namespace populace {
namespace {

constexpr std::size_t maxKeys = 1000;

SourceLocation markOf(const YAML::Mark& mark) {
    return {mark.line + 1, mark.column + 1};
}

/// Throwing is the only way to stop yaml-cpp's parser.
[[noreturn]] void throwParseError(const YAML::Mark& mark, const std::string& message) {
    throw YAML::Exception(mark, message);
}

void dropComments(Node& node) {
    node.comments.reset();
    std::ranges::for_each(node.children, dropComments);
}

/// The size of a node in values, with a long text counting as several.
std::size_t sizeOf(const Node& node) {
    std::size_t size = 1 + (node.key.size() + node.text.size()) / sizeof(Node);
    for (const Node& child : node.children) {
        size += sizeOf(child);
    }
    return size;
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::vector<Comment> comments, Anchors& anchors, const ItemCallback& take)
        : commentQueue_(std::move(comments)), anchors_(anchors), take_(take) {}

    Node finish() {
        root_.comments = mergeComments(root_.comments, commentQueue_.takeThrough(INT_MAX));
        return std::move(root_);
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnAnchor(const YAML::Mark& /*mark*/, const std::string& name) override {
        anchorName_ = name;
    }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        addLeaf({.mark = markOf(mark)}, mark, anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        addLeaf({Node::Form::Scalar, tag == "!", text, markOf(mark), {}, takeItemComments(mark)},
                mark, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchoredNodes_.find(anchor);
        if (found == anchoredNodes_.end()) {
            throwParseError(mark,
                            say("this alias is inside its own anchor, so it would never end"));
        }
        const auto& [node, size] = found->second;
        aliased_ += size;
        if (size > maxAliasSize || aliased_ > maxAliasedValues) {
            throwParseError(
                mark, say("aliases repeat more than the limit of {} values each, or {} in all",
                          maxAliasSize, maxAliasedValues));
        }
        if (node.sharing != nullptr && !isInMergeKey()) {
            node.sharing->aliased = true;
        }
        Node copy = node;
        copy.comments = takeItemComments(mark);
        add(std::move(copy), mark, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Form::Sequence, mark, anchor, style);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Form::Map, mark, anchor, style);
    }

private:
    struct Open {
        Node node;
        YAML::Mark mark;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::string anchorName;
        bool awaitsValue = false; ///< The last child has its key, and nothing else yet.
    };

    bool isInMergeKey() const {
        const auto map = open_.rbegin() +
                         (!open_.empty() && open_.back().node.form == Node::Form::Sequence ? 1 : 0);
        return map != open_.rend() && map->awaitsValue && map->node.children.back().key == mergeKey;
    }

    /// An item that is a block leaves the rest of its first line's comments to the key there.
    SharedComments takeItemComments(const YAML::Mark& mark, bool block = false) {
        if (open_.empty() || open_.back().node.form != Node::Form::Sequence) {
            return nullptr;
        }
        const int line = markOf(mark).line;
        return block ? commentQueue_.takeAbove(line) : commentQueue_.takeThrough(line);
    }

    void open(Node::Form form, const YAML::Mark& mark, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style) {
        if (open_.size() >= maxYamlNesting) {
            throwParseError(mark,
                            say("this is nested deeper than the limit of {}", maxYamlNesting));
        }
        SharedComments comments = takeItemComments(mark, style == YAML::EmitterStyle::Block);
        open_.push_back({{.form = form, .mark = markOf(mark), .comments = std::move(comments)},
                         mark,
                         anchor,
                         std::exchange(anchorName_, {})});
    }

    void close() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        Sharing::Merge merge = applyMergeKey(closed.node, closed.mark);
        recordSharing(anchors_, closed.node, std::move(closed.anchorName), std::move(merge));
        add(std::move(closed.node), closed.mark, closed.anchor);
    }

    void addLeaf(Node node, const YAML::Mark& mark, YAML::anchor_t anchor) {
        recordSharing(anchors_, node, std::exchange(anchorName_, {}), {});
        add(std::move(node), mark, anchor);
    }

    /// A node that is too large to alias is not copied, since it may never be used.
    void keepForAliases(const Node& node, const YAML::Mark& mark, YAML::anchor_t anchor) {
        auto& [copy, size] = anchoredNodes_[anchor];
        size = sizeOf(node);
        if (size <= maxAliasSize) {
            anchored_ += size;
            if (anchored_ > maxAliasedValues) {
                throwParseError(
                    mark, say("anchors hold more than the limit of {} values", maxAliasedValues));
            }
            copy = node;
            dropComments(copy);
        }
    }

    void add(Node node, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            keepForAliases(node, mark, anchor);
        }
        if (open_.empty()) {
            if (std::exchange(hasRoot_, true) && node.form != Node::Form::Null) {
                throwParseError(
                    mark, say("a second document starts here; remove the '---' before it, or the "
                              "indent of the first line"));
            }
            if (root_.form == Node::Form::Null) {
                root_ = std::move(node);
            }
        } else if (open_.back().node.form == Node::Form::Map) {
            addToMap(open_.back(), std::move(node), mark);
        } else if (!isTaken(node)) {
            open_.back().node.children.push_back(std::move(node));
        }
    }

    bool isTaken(const Node& item) const {
        return take_ && !hasRoot_ && open_.size() == 2 && open_[0].awaitsValue &&
               open_[1].anchor == YAML::NullAnchor &&
               take_(open_[0].node.children.back().key, item);
    }

    void addToMap(Open& map, Node node, const YAML::Mark& mark) {
        std::vector<Node>& children = map.node.children;
        if (std::exchange(map.awaitsValue, !map.awaitsValue)) {
            Node& entry = children.back();
            node.key = std::move(entry.key);
            node.keyMark = entry.keyMark;
            node.keySharing = entry.keySharing;
            node.comments = mergeComments(entry.comments, node.comments);
            entry = std::move(node);
            return;
        }
        if (node.form != Node::Form::Scalar) {
            throwParseError(mark, say("a key must be a word; write 'key: value'"));
        }
        // A key of digits is the tail of a decimal comma, which has a message of its own.
        if (const Node* first = map.node.find(node.text);
            first != nullptr && !parseNumber(node.text)) {
            throwParseError(mark, say("{} is given twice, first on line {}; keep one",
                                      inQuotes(node.text), first->keyMark.line));
        }
        if (children.size() >= maxKeys) {
            throwParseError(mark, say("a group has more than the limit of {} keys", maxKeys));
        }
        children.push_back({.comments = commentQueue_.takeThrough(node.mark.line),
                            .key = std::move(node.text),
                            .keyMark = node.mark,
                            .keySharing = node.sharing});
    }

    static Sharing::Merge applyMergeKey(Node& map, const YAML::Mark& mark) {
        const auto found = std::ranges::find(map.children, mergeKey, &Node::key);
        if (found == map.children.end()) {
            return {};
        }
        Node merge = std::move(*found);
        map.children.erase(found);
        map.comments = mergeComments(map.comments, collectComments(merge));
        dropComments(merge);
        const bool several = merge.form == Node::Form::Sequence;
        Sharing::Merge merged{.list = several ? merge.sharing : nullptr};
        for (Node& source : several ? std::span(merge.children) : std::span(&merge, 1)) {
            if (source.form != Node::Form::Map) {
                throwParseError(mark, say("'<<' must name a group of keys, such as '<<: *anchor'"));
            }
            const bool anchored = source.sharing != nullptr && !source.sharing->anchor.empty();
            if (anchored) {
                recordMerge(*merged.sources.emplace_back(source.sharing), map);
            }
            for (Node& entry : source.children) {
                if (map.find(entry.key) == nullptr) {
                    entry.mergedFrom = anchored ? source.sharing : nullptr;
                    entry.keySharing = anchored ? nullptr : entry.keySharing;
                    map.children.push_back(std::move(entry));
                }
            }
        }
        return merged;
    }

    CommentQueue commentQueue_;
    Anchors& anchors_;
    const ItemCallback& take_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, std::pair<Node, std::size_t>> anchoredNodes_;
    std::string anchorName_; ///< Of the node that comes next.
    std::size_t anchored_ = 0;
    std::size_t aliased_ = 0;
    Node root_;
    bool hasRoot_ = false;
};

} // namespace

const Node* Node::find(std::string_view childKey) const {
    const auto found = std::ranges::find(children, childKey, &Node::key);
    return found == children.end() ? nullptr : &*found;
}

Result<Node> parseYaml(std::string bytes, Anchors& anchors, const ItemCallback& take) {
    auto text = decodeText(std::exchange(bytes, {})); // Frees the bytes before parsing.
    if (!text) {
        return text.diagnostics();
    }
    auto scan = prescanYaml(*text);
    if (!scan) {
        return scan.diagnostics();
    }
    for (const auto& [start, size] : scan->escapedTexts) {
        rewriteEscapes(std::span(*text).subspan(start, size));
    }
    TreeBuilder builder(std::move(scan->comments), anchors, take);
    std::istringstream stream(*std::move(text));
    try {
        // Some broken texts hold documents without end, so look only a little past the first.
        constexpr int maxDocuments = 4;
        YAML::Parser parser(stream);
        for (int count = 0; count < maxDocuments && parser.HandleNextDocument(builder);) {
            ++count;
        }
    } catch (const YAML::ParserException& fault) {
        return error(say("this is not valid YAML ({}); check the indent, and put any text that "
                         "holds ': ' in quotes",
                         fault.msg),
                     markOf(fault.mark));
    } catch (const YAML::Exception& fault) {
        return error(fault.msg, markOf(fault.mark));
    }
    return builder.finish();
}

} // namespace populace
