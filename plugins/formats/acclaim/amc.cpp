#include "amc.h"

#include "asset/asset.h"
#include "core/language.h"
#include "core/text.h"
#include "lines.h"
#include "sdk/import_warnings.h"

#include <map>

namespace populace::acclaim {
namespace {

constexpr double defaultFrameRate = 120; ///< Frames a second.
constexpr double highestRate = 1e5;

class MotionReader {
public:
    MotionReader(const Skeleton& skeleton, std::string_view skeletonName)
        : skeleton_(skeleton), skeletonName_(inQuotes(skeletonName)), rig_(rigOf(skeleton)),
          clip_{.frameTime = 1 / defaultFrameRate, .joints = rig_.size()},
          angleUnit_(skeleton.angleUnit) {
        for (const Bone& bone : skeleton.bones) {
            named_.emplace(lowerCase(bone.name), values_.size());
            values_.emplace_back(bone.dofs.size());
        }
    }

    Result<Clip> read(LineTokenizer lines) {
        for (Line line = lines.next(); !line.empty(); line = lines.next()) {
            // A file that was cut short may end in half a name.
            if (const Status step = readLine(line);
                !step && (clip_.frames() == 0 || !lines.atEnd())) {
                return step.diagnostics();
            }
        }
        if (!frame_ || (clip_.frames() == 0 && frame_->bonesGiven() == 0)) {
            return error(say("there are no frames; export the motion as AMC again"));
        }
        if (frame_->bonesGiven() < bonesBefore_) {
            importWarnings_.note(frame_->mark,
                                 marked("the last frame is cut short, and was left out"));
        } else if (const Status ended = endFrame(); !ended) {
            return ended.diagnostics();
        }
        return {std::move(clip_), importWarnings_.warnings()};
    }

private:
    struct Frame {
        double number = 0;
        SourceLocation mark;
        std::vector<bool> given; ///< For each bone.
        std::size_t missing = 0; ///< Frames that the numbering skips just before it.

        std::ptrdiff_t bonesGiven() const { return std::ranges::count(given, true); }
    };

    Status readLine(Line line) {
        if (line[0].isHeading()) {
            readHeading(line);
            return Done{};
        }
        if (line.size() == 1 && line[0].number()) {
            return beginFrame(line[0]);
        }
        if (!frame_) {
            return error(say("found {} where the first frame's number should be; export "
                             "the motion as AMC again",
                             inQuotes(line[0].text)),
                         line[0].mark);
        }
        return readBone(line[0], line.subspan(1));
    }

    void readHeading(Line line) {
        if (line[0].is(":degrees") || line[0].is(":radians")) {
            angleUnit_ = line[0].is(":degrees") ? radians(1) : 1;
        } else if (line[0].is(":samples-per-second")) {
            if (const double rate = line.back().number().value_or(0);
                rate >= 1 && rate <= highestRate) {
                clip_.frameTime = 1 / rate;
            } else {
                importWarnings_.note(line.back().mark,
                                     marked("this is no usable frame rate; {} was assumed"),
                                     defaultFrameRate);
            }
        }
    }

    Status beginFrame(const Word& word) {
        const double number = *word.number();
        std::size_t missing = 0;
        if (frame_) {
            if (Status ended = endFrame(); !ended) {
                return ended;
            }
            // A gap of over a second is more likely a join between two takes.
            if (const double gap = number - frame_->number - 1;
                gap >= 1 && gap * clip_.frameTime <= 1) {
                missing = static_cast<std::size_t>(gap);
                importWarnings_.note(
                    word.mark, marked("frame {} follows frame {}; those between are interpolated"),
                    number, frame_->number);
            } else if (gap != 0) {
                importWarnings_.note(
                    word.mark, marked("frame {} follows frame {}; they play one after the other"),
                    number, frame_->number);
            }
        }
        frame_ = {number, word.mark, std::vector<bool>(values_.size()), missing};
        return Done{};
    }

    Status endFrame() {
        if (clip_.poses.size() + (frame_->missing + 1) * rig_.size() > maxJointFrames) {
            return error(say("the motion is over the limit of {} frames for {} joints; "
                             "cut it into shorter clips",
                             clip_.frames(), rig_.size()),
                         frame_->mark);
        }
        for (std::size_t bone = 0; bone < values_.size(); ++bone) {
            if (!frame_->given[bone] && !values_[bone].empty()) {
                importWarnings_.note(
                    frame_->mark, marked("this frame has no values for {}, which keeps its pose"),
                    inQuotes(rig_[bone].name));
            }
        }
        bonesBefore_ = frame_->bonesGiven();
        clip_.poses.resize(clip_.poses.size() + (frame_->missing + 1) * rig_.size());
        poseFrom(values_, skeleton_, rig_, std::span(clip_.poses).last(rig_.size()));
        interpolateMissingFrames();
        return Done{};
    }

    void interpolateMissingFrames() {
        const std::size_t last = clip_.frames() - 1;
        const std::size_t steps = frame_->missing + 1;
        for (std::size_t step = 1; step < steps; ++step) {
            const float fraction = static_cast<float>(step) / static_cast<float>(steps);
            for (std::size_t joint = 0; joint < rig_.size(); ++joint) {
                const Transform& from = clip_.pose(last - steps)[joint];
                const Transform& to = clip_.pose(last)[joint];
                clip_.poses[(last - steps + step) * rig_.size() + joint] = {
                    glm::mix(from.translation, to.translation, fraction),
                    interpolateRotation(from.rotation, to.rotation, fraction)};
            }
        }
    }

    Status readBone(const Word& name, Line numbers) {
        const auto found = named_.find(lowerCase(name.text));
        if (found == named_.end()) {
            return skeletonMismatch(name, say("has no bone {}", inQuotes(name.text)));
        }
        const std::size_t bone = found->second;
        const std::vector<Dof>& freedoms = skeleton_.bones[bone].dofs;
        if (numbers.size() != freedoms.size()) {
            return skeletonMismatch(name, say("gives {} {} values, not {}", inQuotes(name.text),
                                              freedoms.size(), numbers.size()));
        }
        if (frame_->given[bone]) {
            importWarnings_.note(name.mark,
                                 marked("{} comes twice in one frame; the later values were used"),
                                 inQuotes(name.text));
        }
        frame_->given[bone] = true;
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (const auto value = numbers[i].number()) {
                values_[bone][i] =
                    *value * (freedoms[i].kind == Dof::Kind::Rotation ? angleUnit_ : 1);
            } else {
                importWarnings_.note(numbers[i].mark,
                                     marked("{} is not a usable number; the last value was kept"),
                                     inQuotes(numbers[i].text));
            }
        }
        return Done{};
    }

    Diagnostic skeletonMismatch(const Word& name, std::string_view fault) const {
        return error(say("the skeleton {} {}; fix this line, or put the motion's own ASF file "
                         "beside it under the same name",
                         skeletonName_, fault),
                     name.mark);
    }

    const Skeleton& skeleton_;
    std::string skeletonName_;
    Rig rig_;
    Clip clip_;
    float angleUnit_;
    std::map<std::string, std::size_t> named_;
    Values values_;
    std::optional<Frame> frame_;
    std::ptrdiff_t bonesBefore_ = 0; ///< How many bones the previous frame had.
    ImportWarnings importWarnings_;
};

} // namespace

Result<Clip> readMotion(std::string_view text, const Skeleton& skeleton,
                        std::string_view skeletonName) {
    return MotionReader(skeleton, skeletonName).read(LineTokenizer(text));
}

} // namespace populace::acclaim
