#include "hierarchy.h"

#include "asset/asset.h"
#include "core/language.h"
#include "core/text.h"
#include "names.h"

namespace populace::bvh {
namespace {

constexpr std::size_t maxChannels = 16;   ///< Of one joint.
constexpr std::size_t longestName = 1000; ///< Bytes.

bool startsMotion(const Word& word) {
    return !word || word.is("MOTION") || word.is("MOTION:") ||
           equalsIgnoringCase(word.text.substr(0, 5), "Frame");
}

class HierarchyReader {
public:
    HierarchyReader(Tokenizer& words, ImportWarnings& importWarnings)
        : words_(words), importWarnings_(importWarnings) {}

    Result<Skeleton> read() {
        while (skeleton_.rig.empty() || !open_.empty() || !startsMotion(words_.peek())) {
            const Word word = words_.next();
            if (const Status step = open_.empty() ? readOutside(word) : readInside(word); !step) {
                return step.diagnostics();
            }
        }
        makeNamesUnique(skeleton_.rig, marks_, importWarnings_);
        return std::move(skeleton_);
    }

private:
    /// A joint whose closing brace is still to come.
    struct OpenJoint {
        std::size_t index = 0;
        bool hasOffset = false;
        bool hasChannels = false;
    };

    Status readOutside(const Word& word) {
        if (word.is("HIERARCHY") || word.is("HIERARCHY:")) {
            return Done{};
        }
        if (word.is("ROOT") || (word.is("JOINT") && skeleton_.rig.empty())) {
            return openJoint(word, false);
        }
        return error(
            skeleton_.rig.empty()
                ? say("found {} where a BVH file has HIERARCHY and a ROOT; export the motion as "
                      "BVH again",
                      word.describe())
                : say("found {} where ROOT or MOTION should be; look for a '}}' too many above",
                      word.describe()),
            word.mark);
    }

    Status readInside(const Word& word) {
        OpenJoint& joint = open_.back();
        if (word.is("JOINT") || word.is("ROOT")) {
            return openJoint(word, false);
        }
        if (word.is("End") || word.is("EndSite") || word.is("End_Site")) {
            return openJoint(word, true);
        }
        if (word.is("OFFSET") || word.is("CHANNELS")) {
            if (std::exchange(word.is("OFFSET") ? joint.hasOffset : joint.hasChannels, true)) {
                return error(say("this joint has {} twice; remove one", word.describe()),
                             word.mark);
            }
            return word.is("OFFSET") ? readOffset(joint.index) : readChannels(joint.index, word);
        }
        if (word.is("}")) {
            closeJoint();
            return Done{};
        }
        if (startsMotion(word)) {
            return error(say("the joint of line {} is still open at {}; add the missing "
                             "'}}', or export the file again if it was cut short",
                             marks_[joint.index].line, word.describe()),
                         word.mark);
        }
        return error(
            say("found {}; write OFFSET, CHANNELS, JOINT, End Site or '}}' here", word.describe()),
            word.mark);
    }

    Status openJoint(const Word& keyword, bool tip) {
        if (skeleton_.rig.size() == maxJoints) {
            return error(say("the skeleton is over the limit of {} joints and End Sites; "
                             "export one figure, without its helper bones",
                             maxJoints),
                         keyword.mark);
        }
        const std::string_view name = words_.name();
        if (name.size() > longestName) {
            return error(say("this name is over {} bytes; shorten it", longestName), keyword.mark);
        }
        if (const Word brace = words_.next(); !brace.is("{")) {
            return error(say("found {}; a joint's name must be followed by '{{'", brace.describe()),
                         brace.mark);
        }
        const int parent = open_.empty() ? noJoint : static_cast<int>(open_.back().index);
        if (parent != noJoint && skeleton_.rig[open_.back().index].tip) {
            return error(say("an End Site cannot hold a joint; close it with '}' first"),
                         keyword.mark);
        }
        open_.push_back({skeleton_.rig.size()});
        marks_.push_back(keyword.mark);
        skeleton_.rig.push_back(
            {.name = std::string(tip ? "" : name), .parent = parent, .tip = tip});
        return Done{};
    }

    void closeJoint() {
        if (!open_.back().hasOffset) {
            importWarnings_.note(marks_[open_.back().index],
                                 marked("this joint has no OFFSET; 0 0 0 was used"));
        }
        open_.pop_back();
    }

    Status readOffset(std::size_t joint) {
        for (int axis = 0; axis < 3; ++axis) {
            const Word word = words_.next();
            const auto number = word.number();
            if (!number) {
                return error(say("found {}; give OFFSET three numbers, with spaces between",
                                 word.describe()),
                             word.mark);
            }
            if (std::isnan(*number)) {
                importWarnings_.note(word.mark,
                                     marked("the OFFSET {} is not a usable number; 0 was used"),
                                     word.describe());
            } else {
                skeleton_.rig[joint].rest.translation[axis] = static_cast<float>(*number);
            }
        }
        return Done{};
    }

    Status readChannels(std::size_t joint, const Word& keyword) {
        const Word stated = words_.peek().number() ? words_.next() : Word{};
        std::size_t count = 0;
        while (const auto channel = parseChannel(words_.peek().text, joint)) {
            if (const Word name = words_.next(); ++count > maxChannels) {
                return error(
                    say("a joint may have {} channels at most; remove the repeats", maxChannels),
                    name.mark);
            }
            skeleton_.channels.push_back(*channel);
        }
        if (const Word odd = words_.peek(); odd.text.find_first_of("wxyzWXYZ") == 0) {
            return error(say("{} is not a channel; write X, Y or Z and then position, "
                             "rotation or scale, as in Xrotation",
                             odd.describe()),
                         odd.mark);
        }
        if (stated && stated.number() != static_cast<double>(count)) {
            importWarnings_.note(keyword.mark,
                                 marked("CHANNELS says {} but names {}; the names were used"),
                                 stated.describe(), count);
        }
        return Done{};
    }

    Tokenizer& words_;
    ImportWarnings& importWarnings_;
    Skeleton skeleton_;
    std::vector<SourceLocation> marks_; ///< One for each joint.
    std::vector<OpenJoint> open_;
};

} // namespace

Result<Skeleton> readHierarchy(Tokenizer& words, ImportWarnings& importWarnings) {
    return HierarchyReader(words, importWarnings).read();
}

} // namespace populace::bvh
