#include "script.h"

#include "core/language.h"

namespace populace::minds {

const Schema& Script::Design::schema() {
    // clang-format off
    static const Schema rows = {
        row<&Design::repeat>({.key = "repeat", .label = say("Repeat"),
            .help = say("After the last step it starts again from the first.")}),
        stepsRow<&Design::steps>(say("What it does, in order.")),
    };
    // clang-format on
    return rows;
}

Script::Script(const Design& design, Tutor& tutor)
    : steps_(design.steps, tutor, ""), repeat_(design.repeat) {
    tutor.reserve<std::byte>(repeat_ ? "repeats" : "ends", 0);
    if (repeat_ && !design.steps.empty() && !steps_.takesTime()) {
        tutor.complain(Severity::Warning, "",
                       say("it repeats, and this loop takes no time; add a step such as a wait"));
    }
}

Headway Script::think(Self& self) const {
    const Headway headway = steps_.run(self);
    if (headway == Headway::Running || !repeat_) {
        return headway;
    }
    steps_.restart(self);
    if (steps_.takesTime() && steps_.run(self) != Headway::Running) {
        steps_.restart(self);
    }
    return Headway::Running;
}

void Script::report(Self& self, Thought& thought) const {
    thought.text = say("is {}.", steps_.report(self, thought));
}

} // namespace populace::minds
