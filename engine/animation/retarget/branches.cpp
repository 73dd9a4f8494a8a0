#include "retarget/branches.h"

#include "retarget/joint_names.h"

namespace populace {
namespace {

constexpr std::size_t maxBranches = 64; ///< For each fork. The longest are kept.
constexpr std::size_t maxPairs = 64;

float accessoryPenalty(const Joint& joint) {
    return isNamedAccessory(joint) ? 0.2F : 1.F;
}

/// For each joint, the length of its branch from its parent. Accessories such as hair count for
/// less.
std::vector<float> measureBranchLengths(const SkinMetrics& measured) {
    std::vector<float> lengths(measured.parts.size());
    for (std::size_t joint = lengths.size(); joint-- > 0;) {
        const JointMetrics& part = measured.parts[joint];
        float beyond = part.children.empty() ? glm::distance(part.place, part.tip) : 0;
        for (const std::size_t child : part.children) {
            beyond = std::max(beyond, lengths[child]);
        }
        const Joint& own = measured.asset.rig[joint];
        lengths[joint] = (glm::length(own.rest.translation) + beyond) * accessoryPenalty(own);
    }
    return lengths;
}

Branch branchFrom(const SkinMetrics& measured, std::span<const float> lengths, std::size_t first) {
    Branch branch{{first}, measured.parts[first].place};
    const JointMetrics* last = &measured.parts[first];
    while (!last->children.empty()) {
        branch.joints.push_back(
            std::ranges::max(last->children, {}, [&](std::size_t it) { return lengths[it]; }));
        last = &measured.parts[branch.joints.back()];
    }
    // Beyond a complete limb's joints, the mesh may belong to something held, such as a sword.
    branch.end = branch.joints.size() > 3 ? last->place : last->tip;
    return branch;
}

/// Symmetry from 0 to 1. It compares the joints' distances from the fork, which mirroring
/// preserves.
float mirrorSymmetry(const SkinMetrics& measured, std::size_t fork, const Branch& a,
                     const Branch& b) {
    const Vec3& centre = measured.parts[fork].place;
    float least = 0;
    float most = tiny;
    const auto compare = [&](const Vec3& one, const Vec3& other) {
        least += std::min(glm::distance(centre, one), glm::distance(centre, other));
        most += std::max(glm::distance(centre, one), glm::distance(centre, other));
    };
    for (std::size_t i = 0; i < std::min(a.joints.size(), b.joints.size()); ++i) {
        compare(measured.parts[a.joints[i]].place, measured.parts[b.joints[i]].place);
    }
    compare(a.end, b.end);
    return least / most;
}

struct Candidate {
    BranchPair pair;
    float legScore = 0; ///< Grows with length, area, symmetry and matching names.
    float armScore = 0;
};

Candidate scoreCandidate(const SkinMetrics& measured, BranchPair pair, float symmetry) {
    const Rig& rig = measured.asset.rig;
    const auto named = [&](std::initializer_list<std::string_view> words) {
        const auto holds = [&](std::size_t joint) { return nameContains(rig[joint], words); };
        return std::ranges::any_of(pair.sides[0].joints, holds) ? 2.F : 1.F;
    };
    const auto sizeOf = [&](const Branch& branch) {
        float area = 0;
        for (const std::size_t joint : branch.joints) {
            area += measured.parts[joint].area;
        }
        return std::sqrt(area) * glm::distance(branch.start, branch.end) *
               accessoryPenalty(rig[branch.joints.front()]);
    };
    const float score = std::min(sizeOf(pair.sides[0]), sizeOf(pair.sides[1])) * square(symmetry);
    const float legScore = score * named({"leg", "thigh", "knee", "foot", "ankle"});
    const float armScore = score * named({"arm", "elbow", "hand", "wrist"});
    return {std::move(pair), legScore, armScore};
}

/// Pairs each branch with its most symmetric sibling.
std::vector<Candidate> findCandidates(const SkinMetrics& measured) {
    constexpr float minSymmetry = 0.6F;
    const std::vector<float> lengths = measureBranchLengths(measured);
    std::vector<Candidate> candidates;
    for (std::size_t fork = 0; fork < measured.parts.size(); ++fork) {
        std::vector<std::size_t> firsts = measured.parts[fork].children;
        if (firsts.size() < 2) {
            continue;
        }
        std::ranges::sort(firsts, std::greater(), [&](auto it) { return lengths[it]; });
        std::vector<Branch> branches(std::min(firsts.size(), maxBranches));
        for (std::size_t i = 0; i < branches.size(); ++i) {
            branches[i] = branchFrom(measured, lengths, firsts[i]);
        }
        for (const Branch& one : branches) {
            const auto symmetry = [&](const Branch& other) {
                return &other == &one ? 0 : mirrorSymmetry(measured, fork, one, other);
            };
            const Branch& twin = *std::ranges::max_element(branches, {}, symmetry);
            if (symmetry(twin) > minSymmetry) {
                candidates.push_back(scoreCandidate(measured, {fork, {one, twin}}, symmetry(twin)));
            }
        }
    }
    std::ranges::sort(candidates, std::greater(),
                      [](const Candidate& it) { return it.legScore + it.armScore; });
    candidates.resize(std::min(candidates.size(), 2 * maxPairs)); // Most pairs appear twice.
    return candidates;
}

/// Scores from 0 to 1 how well two pairs match the legs and arms of a standing person.
float postureScore(const SkinMetrics& measured, const BranchPair& legs, const BranchPair& arms) {
    const Vec3 torso = arms.start() - legs.start();
    const Vec3 up = unitOr(arms.start() - legs.end(), Vec3(0));
    const Vec3 side = unitOr(legs.across(), Vec3(0));
    // A quadruped's legs are perpendicular to its back.
    const float upright =
        glm::dot(unitOr(torso, Vec3(0)), unitOr(legs.start() - legs.end(), Vec3(0)));
    const float level = std::abs(glm::dot(side, unitOr(arms.across(), Vec3(0))));
    if (upright < 0.7F || level < 0.7F || std::abs(glm::dot(side, up)) > 0.5F) {
        return 0;
    }
    const float shoulders = glm::distance(arms.start(), legs.end());
    float below = 0;
    float above = 0;
    float all = 0;
    for (const JointMetrics& part : measured.parts) {
        // Four fingers can lie as four limbs do, but the rest of the figure dwarfs them.
        if (part.area > 0 && glm::distance(part.place, legs.start()) > 3 * shoulders) {
            return 0;
        }
        const float height = glm::dot(part.centre - legs.end(), up) / shoulders;
        below = part.area > 0 ? std::max(below, -height) : below;
        above += height > 1 ? part.area : 0;
        all += part.area;
    }
    // A skirt ends above the feet, hair starts above the face, and wings lie behind the back.
    const float behind = glm::dot(arms.end() - legs.start(), glm::cross(side, up)) / shoulders;
    const float headroom = std::clamp(above / (0.04F * all), 0.1F, 1.F);
    return upright * level * headroom / (1 + square(below / 0.1F)) / (1 + square(behind / 0.15F));
}

} // namespace

std::optional<LimbBranches> findLimbBranches(const SkinMetrics& measured) {
    const std::vector<Candidate> candidates = findCandidates(measured);
    const auto holds = [&](const BranchPair& pair, std::size_t joint) {
        return std::ranges::any_of(pair.sides, [&](const Branch& branch) {
            return measured.skeleton.isAncestorOf(branch.joints.front(), joint);
        });
    };
    const auto overlap = [&](const BranchPair& a, const BranchPair& b) {
        return holds(a, b.sides[0].joints.front()) || holds(a, b.sides[1].joints.front());
    };
    std::optional<LimbBranches> best;
    float bestScore = 0;
    for (const Candidate& legs : candidates) {
        for (const Candidate& arms : candidates) {
            if (legs.legScore * arms.armScore <= bestScore || overlap(legs.pair, arms.pair) ||
                overlap(arms.pair, legs.pair)) {
                continue;
            }
            const float score =
                legs.legScore * arms.armScore * postureScore(measured, legs.pair, arms.pair);
            if (score > bestScore) {
                best = {legs.pair, arms.pair};
                bestScore = score;
            }
        }
    }
    if (best && glm::dot(best->legs.across(), best->arms.across()) < 0) {
        std::swap(best->arms.sides[0], best->arms.sides[1]);
    }
    return best;
}

} // namespace populace
