#include "bodies/motion/hand_contacts.h"

#include "anim/smooth_curve.h"

namespace populace {
namespace {

constexpr std::array arms{leftArm, rightArm};
constexpr float palmOffset = 0.06F;

// In seconds: about how long before a contact the change begins.
constexpr float handEase = 0.14F;
constexpr float bodyEase = 0.3F;

// In metres.
constexpr float betweenPalms = 0.02F;
constexpr float furthestShift = 0.35F;
constexpr float usableReach = 0.96F; ///< A share of the arm's length.

/// A member in one frame, in metres and in the space that all share.
struct Stance {
    Vec3 root{0};
    Vec3 chest{0};
    std::array<Vec3, 2> palms{};
    /// The middle of all that a palm can reach, while the hand keeps its direction.
    std::array<Vec3, 2> reachCentres{};
};

struct Member {
    std::vector<Stance> stances;
    float reach = 0;
    float trunkDepth = 0;
    std::vector<Vec3> shifts;
    std::vector<std::optional<Vec3>> wantedShifts;
};

Member memberOf(const Mocap& mocap, const PerformerBody& body) {
    Poser poser(body.rig);
    const std::size_t frames = mocap.clip.frames();
    Member member{.reach = usableReach * poser.limbLength(LeftUpperArm) * body.scale,
                  .trunkDepth = body.trunkDepth * body.scale,
                  .shifts = std::vector(frames, Vec3(0)),
                  .wantedShifts = std::vector<std::optional<Vec3>>(frames)};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        applyStockPose(poser, mocap.clip.pose(frame).first(BoneCount));
        Stance& stance = member.stances.emplace_back();
        stance.root = mocap.path.points.empty()
                          ? Vec3(0)
                          : atHeight(mocap.path.points[frame] * body.strideScale, 0);
        stance.chest = stance.root + poser.at(Chest).translation * body.scale;
        for (std::size_t side = 0; const Limb& arm : arms) {
            const Transform wrist = poser.at(arm.end);
            const Vec3 palm = palmOf(wrist, arm);
            stance.palms.at(side) = stance.root + palm * body.scale;
            stance.reachCentres.at(side++) =
                stance.root +
                (poser.at(arm.upper).translation + palm - wrist.translation) * body.scale;
        }
    }
    return member;
}

class HoldSolver {
public:
    HoldSolver(const Performance& performance, std::span<const PerformerBody> bodies)
        : holds_(performance.holds),
          frameTime_(static_cast<float>(performance.members.front().clip.frameTime)) {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            members_.push_back(memberOf(performance.members[i], bodies[i]));
        }
        for (HandHold& hold : holds_) {
            if (hold.place) {
                *hold.place += members_.front().stances.front().root;
            } else if (!hold.other) {
                hold.place = meanPalm(hold);
            }
        }
    }

    /// Moves the bodies so that all can reach, and no two trunks overlap. Each round adds the
    /// frames that the last one left short.
    void shiftBodies() {
        constexpr int rounds = 4;
        for (int round = 0; round < rounds; ++round) {
            for (const HandHold& hold : holds_) {
                for (std::size_t frame = hold.frames.first; frame < hold.frames.end; ++frame) {
                    bringWithinReach(hold, frame);
                }
            }
            for (std::size_t a = 0; a < members_.size(); ++a) {
                for (std::size_t b = a + 1; b < members_.size(); ++b) {
                    keepApart(members_[a], members_[b]);
                }
            }
            for (Member& member : members_) {
                member.shifts = smoothCurveThrough(member.wantedShifts, bodyEase / frameTime_);
            }
        }
    }

    /// In metres, from the member's root.
    std::vector<HandGoal> goalsOf(EnsembleHand hand) const {
        const std::vector<Stance>& stances = members_[hand.member].stances;
        std::vector<std::optional<Vec3>> wanted(stances.size());
        const auto meet = [&](const HandHold& hold, const std::optional<EnsembleHand>& other) {
            for (std::size_t frame = hold.frames.first; frame < hold.frames.end; ++frame) {
                const Vec3 palm = palmAt(hand, frame);
                const Vec3 aside = other ? unitOr(palm - palmAt(*other, frame), Vec3(0)) : Vec3(0);
                wanted[frame] = meetingPoint(hold, frame) + aside * (betweenPalms / 2) - palm;
            }
        };
        for (const HandHold& hold : holds_) {
            if (hold.hand == hand || hold.other == hand) {
                meet(hold, hold.hand == hand ? hold.other : hold.hand);
            }
        }
        std::vector<HandGoal> goals;
        for (const Vec3& offset : smoothCurveThrough(wanted, handEase / frameTime_)) {
            const std::size_t frame = goals.size();
            goals.push_back({palmAt(hand, frame) + offset - stances[frame].root,
                             wanted[frame] ? 1 : std::min(glm::length(offset) / 0.02F, 1.F)});
        }
        return goals;
    }

    const std::vector<Vec3>& shiftsOf(std::size_t member) const { return members_[member].shifts; }

private:
    Vec3 palmAt(EnsembleHand hand, std::size_t frame) const {
        const Member& member = members_[hand.member];
        return member.stances[frame].palms.at(hand.side) + member.shifts[frame];
    }
    Vec3 reachCentreAt(EnsembleHand hand, std::size_t frame) const {
        const Member& member = members_[hand.member];
        return member.stances[frame].reachCentres.at(hand.side) + member.shifts[frame];
    }
    Vec3 withinReach(EnsembleHand hand, std::size_t frame, const Vec3& point) const {
        const Vec3 centre = reachCentreAt(hand, frame);
        return centre + noLongerThan(point - centre, members_[hand.member].reach);
    }

    Vec3 meanPalm(const HandHold& hold) const {
        Vec3 sum(0);
        for (std::size_t frame = hold.frames.first; frame < hold.frames.end; ++frame) {
            sum += palmAt(hold.hand, frame);
        }
        return sum / static_cast<float>(hold.frames.end - hold.frames.first);
    }

    /// Half way between two palms, or as near to that as both can reach.
    Vec3 meetingPoint(const HandHold& hold, std::size_t frame) const {
        if (hold.place) {
            return *hold.place;
        }
        Vec3 point = (palmAt(hold.hand, frame) + palmAt(*hold.other, frame)) / 2.F;
        for (int round = 0; round < 6; ++round) {
            point = withinReach(*hold.other, frame, withinReach(hold.hand, frame, point));
        }
        return point;
    }

    static void push(Member& member, std::size_t frame, Vec2 further) {
        member.wantedShifts[frame] =
            noLongerThan(member.shifts[frame] + atHeight(further, 0), furthestShift);
    }

    void bringWithinReach(const HandHold& hold, std::size_t frame) {
        Member& own = members_[hold.hand.member];
        Member* other = hold.other ? &members_[hold.other->member] : nullptr;
        const Vec3 gap = (other != nullptr ? reachCentreAt(*hold.other, frame) : *hold.place) -
                         reachCentreAt(hold.hand, frame);
        const float reach = own.reach + (other != nullptr ? other->reach : 0);
        const float level = std::sqrt(std::max(square(reach) - square(gap.y), 0.F));
        const Vec2 lacking = onGround(gap) - noLongerThan(onGround(gap), level);
        if (lengthSquared(lacking) > square(0.003F) && other != &own) {
            push(own, frame, other != nullptr ? lacking / 2.F : lacking);
            if (other != nullptr) {
                push(*other, frame, -lacking / 2.F);
            }
        }
    }

    static void keepApart(Member& a, Member& b) {
        for (std::size_t frame = 0; frame < a.stances.size(); ++frame) {
            const Vec2 gap = onGround(a.stances[frame].chest + a.shifts[frame] -
                                      b.stances[frame].chest - b.shifts[frame]);
            if (const float overlap = a.trunkDepth + b.trunkDepth - glm::length(gap);
                overlap > 0.003F) {
                const Vec2 apart = unitOr(gap, Vec2(1, 0)) * (overlap / 2);
                push(a, frame, apart);
                push(b, frame, -apart);
            }
        }
    }

    std::vector<HandHold> holds_;
    float frameTime_;
    std::vector<Member> members_;
};

} // namespace

PerformerBody performerBodyOf(const Anatomy& anatomy, float height, float strideScale) {
    PerformerBody body{anatomy.rig, height / anatomy.size, strideScale};
    for (const auto& [bone, shape] : anatomy.archetype->volumes) {
        body.trunkDepth = std::max(body.trunkDepth,
                                   (shape.centre.z + shape.radii.z) * anatomy.jointScales[bone].z);
    }
    return body;
}

std::vector<SolvedHolds> solveHolds(const Performance& performance,
                                    std::span<const PerformerBody> bodies) {
    HoldSolver solver(performance, bodies);
    solver.shiftBodies();
    std::vector<SolvedHolds> all;
    for (std::size_t member = 0; member < bodies.size(); ++member) {
        SolvedHolds& solved = all.emplace_back(SolvedHolds{solver.shiftsOf(member)});
        const std::array goals{solver.goalsOf({member, 0}), solver.goalsOf({member, 1})};
        for (std::size_t frame = 0; frame < solved.shifts.size(); ++frame) {
            solved.shifts[frame] /= bodies[member].scale;
            for (HandGoal& goal :
                 solved.hands.emplace_back(HandGoals{goals[0][frame], goals[1][frame]})) {
                goal.palm /= bodies[member].scale;
            }
        }
    }
    return all;
}

HandGoals applyHolds(Poser& poser, const SolvedHolds& solved, const Mocap& mocap, double seconds) {
    const auto [from, to, fraction] = mocap.frameAt(seconds);
    const Quat turn = turned(mocap.turnAt(seconds), toTop);
    poser.root() += turn * glm::mix(solved.shifts[from], solved.shifts[to], fraction);
    HandGoals goals;
    for (std::size_t side = 0; side < goals.size(); ++side) {
        const HandGoal& before = solved.hands[from].at(side);
        const HandGoal& after = solved.hands[to].at(side);
        goals.at(side) = {turn * glm::mix(before.palm, after.palm, fraction),
                          glm::mix(before.weight, after.weight, fraction)};
    }
    return goals;
}

Vec3 palmOf(const Transform& wrist, const Limb& arm) {
    return wrist * (arm.along * palmOffset);
}

void movePalm(Poser& poser, const Limb& arm, const Vec3& palm, const Vec3& elbow) {
    Pose& pose = poser.pose();
    const Transform shoulder = poser.at(arm.upper);
    const Transform forearm = shoulder * pose[arm.lower];
    const Transform wrist = forearm * pose[arm.end];
    const Vec3 toWrist = wrist.translation + palm - palmOf(wrist, arm) - shoulder.translation;
    const float upper = glm::length(pose[arm.lower].translation);
    // Where the arm is straight, only the upper arm's twist says which way it bends.
    const Vec3 pole =
        elbow - shoulder.translation +
        0.1F * upper * glm::cross(unitOr(toWrist, arm.along), shoulder.rotation * arm.hinge);
    const Vec3 toElbow =
        middleJointOf(toWrist, upper, glm::length(pose[arm.end].translation), pole);
    // Each bone takes the shortest turn, and so keeps its twist.
    poser.set(arm.upper,
              turnOnto(forearm.translation - shoulder.translation, toElbow) * shoulder.rotation);
    poser.set(arm.lower, turnOnto(wrist.translation - forearm.translation, toWrist - toElbow) *
                             forearm.rotation);
    poser.set(arm.end, wrist.rotation);
}

void reachGoals(Poser& poser, const HandGoals& goals) {
    for (std::size_t side = 0; const Limb& arm : arms) {
        if (const auto& [palm, weight] = goals.at(side++); weight > 0) {
            movePalm(poser, arm, glm::mix(palmOf(poser.at(arm.end), arm), palm, weight),
                     poser.at(arm.lower).translation);
        }
    }
}

} // namespace populace
