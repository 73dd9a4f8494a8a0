#include "storage/yaml_tree.h"

#include "core/encoding.h"
#include "core/text.h"
#include "storage/yaml_survey.h"

#include <fmt/core.h>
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

constexpr std::size_t mostKeys = 1000;
constexpr std::size_t largestAlias = 20'000;
constexpr std::size_t mostAliased = 4'000'000;
constexpr std::string_view mergeKey = "<<";

Mark markOf(const YAML::Mark& mark) {
    return {mark.line + 1, mark.column + 1};
}

/// Throwing is the only way to stop yaml-cpp's parser.
[[noreturn]] void refuse(const YAML::Mark& mark, const std::string& message) {
    throw YAML::Exception(mark, message);
}

/// Takes the comments out of a node that is about to be repeated, and returns its size in values.
std::size_t prepareForAlias(Node& node) {
    node.remark.reset();
    std::size_t size = 1 + node.text.size() / sizeof(Node);
    for (Node& child : node.children) {
        size += prepareForAlias(child);
    }
    return size;
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::vector<Comment> comments, const ItemTaker& take)
        : comments_(std::move(comments)), take_(take) {}

    Node finish() {
        root_.remark = remarkUpTo(INT_MAX);
        return std::move(root_);
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add({.mark = markOf(mark)}, mark, anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        add({Node::Form::Scalar, tag == "!", text, markOf(mark)}, mark, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            refuse(mark, "this alias is inside its own anchor, so it would never end");
        }
        const auto& [node, size] = found->second;
        aliased_ += size;
        if (size > largestAlias || aliased_ > mostAliased) {
            refuse(mark,
                   fmt::format("aliases repeat more than the limit of {} values each, or {} in all",
                               largestAlias, mostAliased));
        }
        add(node, mark, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Node::Form::Sequence, mark, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Node::Form::Map, mark, anchor);
    }

private:
    struct Open {
        Node node;
        YAML::Mark mark;
        YAML::anchor_t anchor = YAML::NullAnchor;
        bool awaitsValue = false; ///< The last child has its key, and nothing else yet.
    };

    void open(Node::Form form, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (open_.size() >= deepestNesting) {
            refuse(mark, fmt::format("this is nested deeper than the limit of {}", deepestNesting));
        }
        open_.push_back({{.form = form, .mark = markOf(mark)}, mark, anchor});
    }

    void close() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        applyMergeKey(closed.node, closed.mark);
        add(std::move(closed.node), closed.mark, closed.anchor);
    }

    void add(Node node, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            auto& [copy, size] = anchors_[anchor];
            copy = node;
            size = prepareForAlias(copy);
        }
        if (open_.empty()) {
            if (std::exchange(hasRoot_, true) && node.form != Node::Form::Nothing) {
                refuse(mark, "a second document starts here; remove the '---' before it, or the "
                             "indent of the first line");
            }
            if (root_.form == Node::Form::Nothing) {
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
            node.remark = std::move(entry.remark);
            entry = std::move(node);
            return;
        }
        if (node.form != Node::Form::Scalar) {
            refuse(mark, "a key must be a word; write 'key: value'");
        }
        // A key of digits is the tail of a decimal comma, which has a message of its own.
        if (const Node* first = map.node.find(node.text);
            first != nullptr && !parseNumber(node.text)) {
            refuse(mark, fmt::format("{} is given twice, first on line {}; keep one",
                                     inQuotes(node.text), first->keyMark.line));
        }
        if (children.size() >= mostKeys) {
            refuse(mark, fmt::format("a group has more than the limit of {} keys", mostKeys));
        }
        children.push_back({.key = std::move(node.text),
                            .keyMark = node.mark,
                            .remark = remarkUpTo(node.mark.line)});
    }

    static void applyMergeKey(Node& map, const YAML::Mark& mark) {
        const auto found = std::ranges::find(map.children, mergeKey, &Node::key);
        if (found == map.children.end()) {
            return;
        }
        Node merge = std::move(*found);
        map.children.erase(found);
        const bool several = merge.form == Node::Form::Sequence;
        for (Node& source : several ? std::span(merge.children) : std::span(&merge, 1)) {
            if (source.form != Node::Form::Map) {
                refuse(mark, "'<<' must name a group of keys, such as '<<: *anchor'");
            }
            for (Node& entry : source.children) {
                if (map.find(entry.key) == nullptr) {
                    map.children.push_back(std::move(entry));
                    map.children.back().remark = std::move(merge.remark);
                }
            }
        }
    }

    /// Every comment belongs to the first key on its line, or else to the next key.
    std::shared_ptr<const Remark> remarkUpTo(int line) {
        if (nextComment_ == comments_.size() || comments_[nextComment_].line > line) {
            return nullptr;
        }
        auto remark = std::make_shared<Remark>();
        for (; nextComment_ < comments_.size() && comments_[nextComment_].line <= line;
             ++nextComment_) {
            Comment& comment = comments_[nextComment_];
            (comment.line == line ? remark->beside : remark->above.emplace_back()) =
                std::move(comment.text);
        }
        return remark;
    }

    std::vector<Comment> comments_;
    std::size_t nextComment_ = 0;
    const ItemTaker& take_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, std::pair<Node, std::size_t>> anchors_;
    std::size_t aliased_ = 0;
    Node root_;
    bool hasRoot_ = false;
};

} // namespace

const Node* Node::find(std::string_view childKey) const {
    const auto found = std::ranges::find(children, childKey, &Node::key);
    return found == children.end() ? nullptr : &*found;
}

Result<Node> parseYaml(std::string bytes, const ItemTaker& take) {
    auto text = decodeText(std::move(bytes));
    if (!text) {
        return text.diagnostics();
    }
    auto comments = surveyYaml(*text);
    if (!comments) {
        return comments.diagnostics();
    }
    TreeBuilder builder(*std::move(comments), take);
    std::istringstream stream(*std::move(text));
    try {
        // Some broken texts hold documents without end, so look only a little past the first.
        constexpr int mostDocuments = 4;
        YAML::Parser parser(stream);
        for (int count = 0; count < mostDocuments && parser.HandleNextDocument(builder);) {
            ++count;
        }
    } catch (const YAML::ParserException& fault) {
        return error(
            fmt::format("this is not valid YAML ({}); check the indent, and put any text that "
                        "holds ': ' in quotes",
                        fault.msg),
            markOf(fault.mark));
    } catch (const YAML::Exception& fault) {
        return error(fault.msg, markOf(fault.mark));
    }
    return builder.finish();
}

} // namespace populace
