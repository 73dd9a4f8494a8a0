#include "motion.h"

#include "asset/asset.h"
#include "core/language.h"
#include "layout.h"

namespace populace::bvh {
namespace {

/// Takes a whole row's words, or as many as there are.
void takeRow(Tokenizer& words, const Layout& layout, std::size_t columns, std::vector<Word>& row) {
    row.clear();
    while (row.size() < columns) {
        const Word word = layout.rowPerLine ? words.nextOnLine() : words.next();
        if (!word) {
            return;
        }
        row.push_back(word);
    }
}

void dropSurplus(Tokenizer& words, std::size_t columns, ImportWarnings& importWarnings) {
    if (const Word surplus = words.nextOnLine()) {
        importWarnings.note(
            surplus.mark,
            marked("this row has {} values for {} channels; those from here on were left out"),
            columns + 1 + words.countLine(), columns);
    }
}

/// On entry `values` holds the previous frame, which is kept where a value is unusable.
Status readValues(std::span<const Word> row, std::span<float> values,
                  ImportWarnings& importWarnings) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        const Word& word = row[column];
        const auto number = word.number();
        if (!number) {
            return error(say("{} is not a number; correct it, or remove its row", word.describe()),
                         word.mark);
        }
        if (std::isnan(*number)) {
            importWarnings.note(
                word.mark, marked("{} is not a usable number; the channel keeps its last value"),
                word.describe());
        } else {
            values[column] = static_cast<float>(*number);
        }
    }
    return Done{};
}

Status readRows(Tokenizer& words, const Layout& layout, const Skeleton& skeleton, Clip& clip,
                ImportWarnings& importWarnings) {
    std::vector<float> values = restRow(skeleton);
    std::vector<Word> row;
    clip.poses.reserve(layout.rows * clip.joints);
    while (words.seekWord()) {
        takeRow(words, layout, values.size(), row);
        const SourceLocation mark = row.front().mark;
        if (row.size() == values.size()) {
            if (Status read = readValues(row, values, importWarnings); !read) {
                return read;
            }
            if (layout.rowPerLine) {
                dropSurplus(words, values.size(), importWarnings);
            }
        } else if (words.peek()) {
            // Any of its values may be the one that is missing, so none can be trusted.
            importWarnings.note(
                mark, marked("this row has only {} of {} values; the pose before it was held"),
                row.size(), values.size());
        } else {
            importWarnings.note(mark,
                                marked("the last row has only {} of {} values; it was left out"),
                                row.size(), values.size());
            break;
        }
        clip.poses.resize(clip.poses.size() + clip.joints);
        if (!poseFromRow(skeleton, values, std::span(clip.poses).last(clip.joints))) {
            return error(say("this row's scales make the figure too large; export it without scale "
                             "channels"),
                         mark);
        }
    }
    return Done{};
}

} // namespace

Result<Clip> readMotion(Tokenizer& words, const Skeleton& skeleton,
                        ImportWarnings& importWarnings) {
    const Header header = readHeader(words);
    Clip clip{.joints = skeleton.rig.size()};
    if (skeleton.channels.empty() || !words.peek()) {
        if (words.peek()) {
            importWarnings.note(header.mark,
                                marked("the file has no channels; only its skeleton was read"));
        } else {
            importWarnings.note(header.mark,
                                marked("the file has no frames; only its skeleton was read"));
        }
        return clip;
    }
    const Result<Layout> layout = detectLayout(words, header, skeleton.channels.size());
    if (!layout) {
        return layout.diagnostics();
    }
    if (layout->rows * clip.joints > maxJointFrames) {
        return error(say("{} frames are over the limit of {} for a skeleton of {} joints; "
                         "split the clip, or export it at a lower frame rate",
                         layout->rows, maxJointFrames / clip.joints, clip.joints),
                     header.mark);
    }
    checkFrameCount(header, layout->rows, importWarnings);
    clip.frameTime = frameTimeOf(header, importWarnings);
    if (const Status read = readRows(words, *layout, skeleton, clip, importWarnings); !read) {
        return read.diagnostics();
    }
    if (clip.poses.empty()) {
        importWarnings.note(header.mark,
                            marked("the file has no whole frames; only its skeleton was read"));
    }
    return clip;
}

} // namespace populace::bvh
