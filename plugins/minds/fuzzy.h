#pragma once

#include "name_table.h"
#include "sequence.h"

namespace populace::minds {

/// A fuzzy state machine, whose states hold by degree. Their motions are blended, and the strongest
/// state does everything else.
class Fuzzy final : public Thinker {
public:
    struct Membership {
        std::string of;
        std::vector<Vec2> curve;

        static const Schema& schema();
    };

    struct State {
        std::string name;
        std::vector<Membership> memberships;
        std::vector<MindAction> steps;

        static const Schema& schema();
    };

    struct Design {
        float rise = 0.2F;
        float fall = 1;
        std::vector<State> states;

        static const Schema& schema();
    };

    Fuzzy(const Design& design, Tutor& tutor);

    Headway think(Self& self) const override;
    void report(Self& self, Thought& thought) const override;

private:
    struct Curve {
        Formula of{};
        std::vector<Vec2> points; ///< From left to right.

        float at(float input) const;
    };

    struct Node {
        Sequence steps;
        std::vector<Curve> curves;
    };

    /// Brings the degrees up to date, and returns the strongest state.
    std::size_t updateDegrees(Self& self) const;

    NameTable names_;
    float rise_;
    float fall_;
    Slot<float> degrees_;
    Slot<std::uint32_t> leader_; ///< 1 + the strongest state's index, or 0.
    std::vector<Node> nodes_;
};

} // namespace populace::minds
