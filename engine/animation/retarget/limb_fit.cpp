#include "retarget/limb_fit.h"

#include "retarget/joint_names.h"

namespace populace {
namespace {

constexpr std::size_t maxJointsInLimb = 16;

/// The parameters that differ between an arm and a leg.
struct LimbKind {
    std::optional<Vec3> up;  ///< A leg's bones count by how far they drop, which leaves out toes.
    float minSideOffset = 0; ///< From the body's middle to its first joint, in limb lengths.
    float endFraction = 0;   ///< Where a synthesized end lies, from last joint to tip.
};

struct LimbCandidate {
    LimbFit fit;
    float straightness = 1; ///< Lower for each joint that is skipped within a bone.
};

Landmark landmarkBetween(const Vec3& from, const Vec3& to, float fraction) {
    return {glm::mix(from, to, fraction)};
}

/// Lists every three joints in order, and every smaller set with the missing joints synthesized.
std::vector<LimbCandidate> limbCandidates(const SkinMetrics& measured, const Branch& branch,
                                          const LimbKind& kind) {
    const std::size_t count = std::min(branch.joints.size(), maxJointsInLimb);
    const auto at = [&](std::size_t i) {
        return Landmark{measured.parts[branch.joints[i]].place, branch.joints[i]};
    };
    const Landmark last = at(count - 1);
    const Landmark end =
        landmarkBetween(last.place, measured.parts[*last.joint].tip, kind.endFraction);
    // A twist joint lies on its bone. One that lies off it is more likely a joint in its own right.
    const auto straightness = [&](std::size_t from, std::size_t to) {
        float product = 1;
        for (std::size_t i = from + 1; i < to; ++i) {
            const Vec3 before = at(i).place - at(from).place;
            const Vec3 after = at(to).place - at(i).place;
            const bool inLine =
                glm::length(before + after) > 0.98F * (glm::length(before) + glm::length(after));
            product *= inLine ? 0.8F : 0.3F;
        }
        return product;
    };
    std::vector<LimbCandidate> guesses{{{last, landmarkBetween(last.place, end.place, 0.5F), end}}};
    for (std::size_t i = 0; i + 1 < count; ++i) {
        guesses.push_back({{at(i), last, end}, straightness(i, count - 1)});
        for (std::size_t k = i + 1; k < count; ++k) {
            guesses.push_back({{at(i), landmarkBetween(at(i).place, at(k).place, 0.5F), at(k)},
                               straightness(i, k)});
            for (std::size_t j = i + 1; j < k; ++j) {
                guesses.push_back({{at(i), at(j), at(k)}, straightness(i, j) * straightness(j, k)});
            }
        }
    }
    return guesses;
}

/// A limb at rest has two long bones of about one length, nearly in line.
float limbCandidateScore(const SkinMetrics& measured, const BranchPair& pair, const LimbKind& kind,
                         const LimbCandidate& guess) {
    const auto& [upper, lower, end] = guess.fit;
    const Vec3 first = lower.place - upper.place;
    const Vec3 second = end.place - lower.place;
    const auto lengthOf = [&](const Vec3& bone) {
        return kind.up ? -glm::dot(bone, *kind.up) : glm::length(bone);
    };
    const float a = lengthOf(first);
    const float b = lengthOf(second);
    float score = (std::min(a, b) - std::abs(a - b) / 3) *
                  std::max(glm::dot(unitOr(first, Vec3(0)), unitOr(second, Vec3(0))), 0.5F) *
                  guess.straightness;
    // A collar bone starts at the body's middle.
    const float out = glm::dot(upper.place - pair.start(), unitOr(pair.across(), Vec3(0)));
    score *= std::abs(out) < kind.minSideOffset * (a + b) ? 0.5F : 1.F;
    score *= (lower.joint ? 1.F : 0.45F) * (end.joint ? 1.F : 0.45F);

    const Rig& rig = measured.asset.rig;
    const bool fingered = end.joint && measured.parts[*end.joint].children.size() >= 3;
    score *= fingered ? 1.3F : 1.F;
    score *= lower.joint && isNamedKneeOrElbow(rig[*lower.joint]) ? 1.3F : 1.F;
    score *= end.joint && isNamedFootOrHand(rig[*end.joint]) ? 1.3F : 1.F;
    score *= end.joint && isNamedFingerOrToe(rig[*end.joint]) ? 0.6F : 1.F;
    return score;
}

/// A rig made for inverse kinematics may hang its feet and hands from its root.
void findDetachedEnd(const SkinMetrics& measured, LimbFit& fit) {
    auto& [upper, lower, end] = fit;
    const Vec3 expected = end.place;
    float nearest = glm::distance(upper.place, expected) / 4;
    for (std::size_t joint = 0; joint < measured.parts.size(); ++joint) {
        const JointMetrics& part = measured.parts[joint];
        const int parent = measured.asset.rig[joint].parent;
        const bool loose =
            part.area > 0 && !measured.skeleton.isAncestorOf(joint, *upper.joint) &&
            (parent == noJoint || measured.parts[static_cast<std::size_t>(parent)].area == 0) &&
            !measured.skeleton.isAncestorOf(*upper.joint, joint);
        if (loose && glm::distance(part.place, expected) < nearest) {
            nearest = glm::distance(part.place, expected);
            end = {part.place, joint};
        }
    }
}

LimbFit fitLimb(const SkinMetrics& measured, const BranchPair& pair, std::size_t side,
                const LimbKind& kind) {
    const std::vector<LimbCandidate> guesses = limbCandidates(measured, pair.sides.at(side), kind);
    LimbFit fit = std::ranges::max_element(guesses, {}, [&](const LimbCandidate& guess) {
                      return limbCandidateScore(measured, pair, kind, guess);
                  })->fit;
    if (!fit.back().joint) {
        findDetachedEnd(measured, fit);
    }
    return fit;
}

} // namespace

LimbFit fitArm(const SkinMetrics& measured, const BranchPair& arms, std::size_t side) {
    return fitLimb(measured, arms, side, {.minSideOffset = 0.13F, .endFraction = 0.7F});
}

LimbFit fitLeg(const SkinMetrics& measured, const BranchPair& legs, std::size_t side,
               const Vec3& up) {
    return fitLimb(measured, legs, side, {.up = up, .minSideOffset = 0.04F, .endFraction = 0.85F});
}

} // namespace populace
