#pragma once

#include "sequence.h"

namespace populace::minds {

class Script final : public Thinker {
public:
    struct Design {
        bool repeat = false;
        std::vector<MindAction> steps;

        static const Schema& schema();
    };

    Script(const Design& design, Tutor& tutor);

    Headway think(Self& self) const override;
    void report(Self& self, Thought& thought) const override;

private:
    Sequence steps_;
    bool repeat_;
};

} // namespace populace::minds
