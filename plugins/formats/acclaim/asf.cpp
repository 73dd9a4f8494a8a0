#include "asf.h"

#include "asset/asset.h"
#include "core/language.h"
#include "core/text.h"
#include "hierarchy.h"

namespace populace::acclaim {
namespace {

Status readNumbers(Line line, std::span<float> numbers) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Word& word = line[std::min(i + 1, line.size() - 1)];
        if (i + 1 >= line.size() || !word.number()) {
            return error(numbers.size() == 1 ? say("give {} a number under {:g} in size",
                                                   inQuotes(line[0].text), largestValue)
                                             : say("give {} three numbers under {:g} in size",
                                                   inQuotes(line[0].text), largestValue),
                         word.mark);
        }
        numbers[i] = *word.number();
    }
    return Done{};
}

Status readVector(Line line, Vec3& vector) {
    std::array<float, 3> numbers{};
    Status status = readNumbers(line, numbers);
    vector = {numbers[0], numbers[1], numbers[2]};
    return status;
}

Status readDofs(Line line, Bone& bone) {
    constexpr std::array<std::string_view, 7> names{"tx", "ty", "tz", "rx", "ry", "rz", "l"};
    bone.dofs.clear();
    for (const Word& word : line.subspan(1)) {
        const auto at = std::ranges::find(names, lowerCase(word.text)) - names.begin();
        if (at == std::ssize(names) || bone.dofs.size() == names.size()) {
            return error(
                say("found {}; write tx, ty, tz, rx, ry, rz or l, once each", inQuotes(word.text)),
                word.mark);
        }
        bone.dofs.push_back({static_cast<Dof::Kind>(at / 3), static_cast<int>(at % 3)});
    }
    return Done{};
}

/// A bone's axes as they are written. The unit of the angles may come later in the file.
struct Axes {
    Vec3 angles{0};
    std::string order = "xyz";

    Status readOrder(const Word& word) {
        order = lowerCase(word.text);
        if (!std::ranges::is_permutation(order, std::string_view("xyz"))) {
            return error(
                say("found {}; write an order of the three axes, such as XYZ", inQuotes(word.text)),
                word.mark);
        }
        return Done{};
    }

    Quat rotation(float angleUnit) const {
        Quat all(1, 0, 0, 0);
        for (const char letter : order) {
            all = turned(all, letter - 'x', angles[letter - 'x'] * angleUnit);
        }
        return all;
    }
};

class SkeletonReader {
public:
    Result<Skeleton> read(LineTokenizer lines) {
        for (Line line = lines.next(); !line.empty(); line = lines.next()) {
            if (line[0].isHeading()) {
                section_ = line[0];
                line = line.subspan(1);
            }
            if (const Status step = line.empty() ? Done{} : readLine(line); !step) {
                return step.diagnostics();
            }
        }
        return finish();
    }

private:
    Status readLine(Line line) {
        if (section_.is(":units") && line[0].is("angle")) {
            return readAngleUnit(line.back());
        }
        if (section_.is(":root")) {
            return readRoot(line);
        }
        if (section_.is(":bonedata")) {
            return line[0].is("begin") ? beginBone(line[0]) : readBone(line);
        }
        if (section_.is(":hierarchy")) {
            for (const Word& child : line.subspan(1)) {
                links_.push_back({line[0], child});
            }
        }
        return Done{};
    }

    Status readAngleUnit(const Word& word) {
        const std::string unit = lowerCase(word.text.substr(0, 3));
        if (unit != "deg" && unit != "rad") {
            return error(say("found {}; write deg or rad", inQuotes(word.text)), word.mark);
        }
        skeleton_.angleUnit = unit == "deg" ? radians(1) : 1;
        return Done{};
    }

    Status readRoot(Line line) {
        if (line[0].is("order")) {
            return readDofs(line, skeleton_.bones.front());
        }
        if (line[0].is("axis")) {
            return axes_.front().readOrder(line.back());
        }
        if (line[0].is("position")) {
            return readVector(line, skeleton_.position);
        }
        return line[0].is("orientation") ? readVector(line, axes_.front().angles) : Done{};
    }

    Status beginBone(const Word& keyword) {
        if (skeleton_.bones.size() == maxJoints) {
            return tooManyJoints(keyword.mark);
        }
        skeleton_.bones.push_back({.mark = keyword.mark});
        axes_.emplace_back();
        inBone_ = true;
        return Done{};
    }

    /// Limits, masses and the like do not bear on the motion.
    Status readBone(Line line) {
        Bone& bone = skeleton_.bones.back();
        if (!inBone_) {
            return error(
                say("found {} outside a bone; write 'begin' before it", inQuotes(line[0].text)),
                line[0].mark);
        }
        inBone_ = !line[0].is("end");
        if (line[0].is("name") && line.size() > 1) {
            bone.name = line[1].text;
        }
        if (line[0].is("direction")) {
            return readVector(line, bone.direction);
        }
        if (line[0].is("length")) {
            return readNumbers(line, {&bone.length, 1});
        }
        if (line[0].is("axis")) {
            const Status angles = readVector(line, axes_.back().angles);
            return angles && line.size() > 4 ? axes_.back().readOrder(line[4]) : angles;
        }
        return line[0].is("dof") ? readDofs(line, bone) : Done{};
    }

    Result<Skeleton> finish() {
        if (skeleton_.bones.size() == 1) {
            return error(
                say("there are no bones; an ASF file lists them under :bonedata, so export "
                    "the skeleton again"));
        }
        for (std::size_t i = 0; i < axes_.size(); ++i) {
            Bone& bone = skeleton_.bones[i];
            bone.axes = axes_[i].rotation(skeleton_.angleUnit);
            bone.direction = unitOr(bone.direction, Vec3(0));
        }
        Result<std::vector<Bone>> bones = sortByHierarchy(std::move(skeleton_.bones), links_);
        if (!bones) {
            return bones.diagnostics();
        }
        skeleton_.bones = *std::move(bones);
        if (rigOf(skeleton_).size() > maxJoints) {
            return tooManyJoints({});
        }
        return std::move(skeleton_);
    }

    static Diagnostic tooManyJoints(SourceLocation mark) {
        return error(say("the skeleton is over the limit of {} joints and tips; export one "
                         "figure, without its helper bones",
                         maxJoints),
                     mark);
    }

    Skeleton skeleton_{.bones = {{.name = "root"}}};
    std::vector<Axes> axes_{1}; ///< One for each bone.
    std::vector<Link> links_;
    Word section_;
    bool inBone_ = false;
};

} // namespace

Result<Skeleton> readSkeleton(std::string_view text) {
    return SkeletonReader().read(LineTokenizer(text));
}

} // namespace populace::acclaim
